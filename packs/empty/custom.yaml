format: 1
method: custom
name: Empty pack
game:
  attributes: [Body, Mind]
  scores: {dice: 3d6}
