"""Asking and answering a step, whatever the method."""
