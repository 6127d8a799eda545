format: 1
method: old_school
name: Six scores
text: Basic and full characters as they come, with no classes. Add tables and steps to give them more.
