"""Players that are programs, for the simulator, NPCs, the sample campaign and the tests."""
