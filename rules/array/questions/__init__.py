"""The array's steps. Each keeps its answer, and can be answered again."""
