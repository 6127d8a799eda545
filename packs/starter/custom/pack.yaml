format: 1
method: custom
name: Lamplighters
text: A small game to change into your own. You keep the lamps burning in a town where the dark has opinions.
game:
  attributes:
    - {name: Grit, text: "Climb, carry, and stand your ground."}
    - {name: Nimbleness, text: "Balance on a ladder, and slip away."}
    - {name: Cunning, text: Notice what is wrong with a shadow.}
  scores: {dice: 3d6, assign: in order, swaps: 1}
  range: [3, 18]
  modifier: {3-5: -2, 6-8: -1, 9-12: 0, 13-15: 1, 16-18: 2}
  figures:
    - {name: Vigour, formula: 4 + mod(Grit), pool: true, text: At 0 you are carried home.}
    - {name: Guard, formula: 10 + mod(Nimbleness), text: What the dark must roll to touch you.}
  money: pennies
  levels: [100, 300, 600, 1000]
  each_level: [Vigour +1d4]
  gear: [Wick-pole, Tinderbox]
skills:
  - {name: Climbing, attribute: Nimbleness}
  - {name: Brawling, attribute: Grit}
  - {name: Gossip, attribute: Cunning}
  - {name: Lamp lore, attribute: Cunning}
steps:
  - title: Trade
    text: Nobody is born to the lamps. What did you do before?
    effects: [choose Trade, any skill +1]
  - title: First night
    text: Everyone meets something on their first round.
    effects: [roll First night, "write: What do you tell people you saw?"]
  - title: Outfitting
    text: The guild pays your first week in advance.
    effects: [pennies +3d6*2, shop Chandler]
tables:
  - name: Trade
    on_sheet: true
    rows:
      - {name: Porter, requires: Grit 11+, text: You carried other people's troubles., effects: [Vigour +1d6, Brawling 1]}
      - {name: Sweep, requires: Nimbleness 11+, text: You know the town from above., effects: [Vigour +1d4, Climbing 1]}
      - {name: Clerk, requires: Cunning 11+, text: You copied the guild's oldest book., effects: [Vigour +1d4, Lamp lore 1]}
      - {name: Pot-washer, text: You heard everything through the hatch., effects: [Vigour +1d4, Gossip 1]}
  - name: First night
    dice: 2d6 + mod(Cunning)
    rows:
      - {roll: 4 or less, text: Something took the ladder while you were on it., effects: [Nimbleness -1, Grit +1]}
      - {roll: 5-7, text: A lamp that you had put out was burning again., effects: [Lamp lore +1]}
      - {roll: 8-10, text: A stranger walked your round with you., effects: ["contact: The stranger with no breath"]}
      - {roll: 11+, text: The dark asked you a riddle and you got it right., effects: [Cunning +1]}
  - name: Chandler
    rows:
      - {name: Spare oil, cost: 4, effects: ["gear: Spare oil"]}
      - {name: Rope, cost: 6, effects: ["gear: Rope"]}
      - {name: Hand mirror, cost: 8, effects: ["gear: Hand mirror"]}
      - {name: Waxed coat, cost: 14, effects: ["gear: Waxed coat", Guard +1]}
