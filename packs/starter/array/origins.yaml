origins:
  - name: Alien
    text: Your people knew these stars before the first lantern was lit. Say what you look like and which human habit still puzzles you.
    abilities: [Other Senses]
  - name: Android
    text: You were built for a job, and have since had ideas of your own. Say who made you and whether they want you back.
    abilities: [Sealed Body]
    languages: [Relay Code]
  - name: Cyborg
    text: Part of you was born and part was fitted. Say which part, what happened to the original and who paid.
    abilities: [Overdrive]
  - name: Human
    text: Your family came out on the slow ships and has made do ever since. Name a port where someone will always give you a bed.
    abilities: [Stubborn Streak]
  - name: Mutant
    text: A flare, a leak or a laboratory changed your line, and it has not finished. Say what shows and what you keep covered.
    abilities: [Shifting Flesh]
