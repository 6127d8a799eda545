# The least with which a life can be played to its end.
name: Our own setting
careers:
  - name: Odd jobs
    text: Whatever work there is.
    assignments:
      - {name: Labourer, training: [Strength +1]}
      - {name: Courier, training: [Agility +1]}
      - {name: Clerk, training: [Wits +1]}
