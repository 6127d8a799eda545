format: 1
method: old_school
name: Empty pack
