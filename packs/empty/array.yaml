# The least with which a character can be finished.
name: Our own setting
origins: [Human]
backgrounds:
  - {name: Wanderer, first: Wisdom, second: [Constitution, Dexterity]}
