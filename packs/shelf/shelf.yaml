# The games that a campaign can open with. One without a `pack` plays the starter pack of its methods.
- id: lantern-reach
  name: The Lantern Reach
  text: A science-fiction lifepath. Live through school and careers, while the GM deals events into your years.
  house_rules: {methods: [lifepath], points: false}
- id: lantern-reach-array
  name: The Lantern Reach, by array
  text: The same stars with no dice. Place an array, then pick an origin, a background, skills and abilities.
  house_rules: {methods: [array], points: false}
- id: six-scores
  name: Six scores
  text: Old-school 3d6 with nothing added, and the points that buy re-rolls, better dice and protégés.
  house_rules: {methods: [basic, full], money: gold}
- id: torch-and-tally
  name: Torch and Tally
  text: Old-school classes. Seven of them, a company store, and a paymaster who writes your name in pencil.
  house_rules: {methods: [basic, full]}
  pack: torch-and-tally.yaml
- id: the-long-haul
  name: The Long Haul
  text: A two-dice lifepath among freight crews. Nine careers, commissions, bad knees and a share in a ship.
  house_rules: {methods: [lifepath], points: false}
  pack: the-long-haul.yaml
- id: hearth-and-hedge
  name: Hearth and Hedge
  text: A village lifepath. Buy your scores, be a child, learn a calling, and try not to owe the Neighbours.
  house_rules: {methods: [lifepath], points: false}
  pack: hearth-and-hedge.yaml
- id: down-the-well
  name: Down the Well
  text: The village has voted, and it’s you. Roll a delver in three minutes, and get in the bucket.
  house_rules: {methods: [custom], points: false}
  pack: down-the-well.yaml
- id: lamplighters
  name: Lamplighters
  text: A small game to change into your own. Keep the lamps burning in a town where the dark has opinions.
  house_rules: {methods: [custom], points: false}
