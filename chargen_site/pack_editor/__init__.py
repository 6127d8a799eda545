"""The pages and API of the pack editor. They are here because a new revision also moves characters on."""
