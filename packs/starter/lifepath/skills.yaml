format: 1
method: lifepath
name: The Lantern Reach
text: Forty worlds strung along a chain of old navigation beacons, weeks apart and far from any capital.
skills:
  - {name: Animal Handling, attribute: Charisma, text: "Calming, riding and working beasts, however many legs they have."}
  - {name: Athletics, attribute: Strength, text: "Running, climbing, swimming and carrying someone out."}
  - {name: Computers, attribute: Wits, text: "Finding what a system knows, and changing its mind."}
  - {name: Deception, attribute: Charisma, text: "Lies, disguises and papers that nearly pass."}
  - {name: Driving, attribute: Agility, text: "Crawlers, skimmers and anything else that stays near the ground."}
  - {name: Engineering, attribute: Wits, text: "Keeping drives, reactors and air plants inside their limits."}
  - {name: Etiquette, attribute: Charisma, text: "Knowing whom to greet first, and what their silence means."}
  - {name: Firearms, attribute: Agility, text: "Pistols and rifles, and what lies behind the target."}
  - {name: Gunnery, attribute: Agility, text: "Laying a ship's weapons on something very far away."}
  - {name: Heavy Weapons, attribute: Strength, text: "Launchers, breaching charges and guns that need a harness."}
  - {name: Investigation, attribute: Wits, text: "Reading a room, a ledger or a witness for what is missing."}
  - {name: Law, attribute: Wits, text: "Charters, contracts and which port ignores which."}
  - {name: Leadership, attribute: Charisma, text: "Getting frightened people to do the next thing together."}
  - {name: Mechanics, attribute: Wits, text: "Mending it with what is in the drawer."}
  - {name: Medicine, attribute: Wits, text: "Diagnosis, surgery and the first five minutes."}
  - {name: Melee, attribute: Strength, text: "Fists, blades and wrenches in a narrow corridor."}
  - {name: Navigation, attribute: Wits, text: "Plotting a way between beacons, or without them."}
  - {name: Performance, attribute: Charisma, text: "Holding a room with a song, a speech or a card trick."}
  - {name: Persuasion, attribute: Charisma, text: "Changing a mind with something close to the truth."}
  - {name: Pilot, attribute: Agility, text: "Flying anything from a hull pod to a bulk freighter."}
  - {name: Rigging, attribute: Strength, text: "Cranes, cables and cargo that would rather shift."}
  - {name: Science, attribute: Wits, text: "Asking a question so that the answer can be measured."}
  - {name: Sensors, attribute: Wits, text: "Telling a ship from a rock, and a signal from the noise."}
  - {name: Stealth, attribute: Agility, text: "Getting in, and having never been there."}
  - {name: Streetwise, attribute: Charisma, text: "Knowing who really runs the dock, and what they charge."}
  - {name: Survival, attribute: Strength, text: "Finding air, water and shelter, in that order."}
  - {name: Tactics, attribute: Wits, text: "Choosing the ground before the fight chooses it."}
  - {name: Trade, attribute: Charisma, text: "Knowing what it is worth here, and what it is worth next door."}
  - {name: Xenology, attribute: Wits, text: "Alien life, alien ruins and when to step back from either."}
  - {name: Zero-G, attribute: Agility, text: "Working in a suit, with no floor and no second chance."}
