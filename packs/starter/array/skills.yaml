format: 1
method: array
name: The Lantern Reach
text: >-
  A scatter of ports and farming worlds, strung together by old beacons. Humans share the lanes with aliens, androids, cyborgs and
  mutants, and a few of each hear more than is said aloud. Where an entry calls for a check or a save, the GM sets the difficulty.
skills:
  - name: Athletics
    attribute: Strength
    text: Roll to climb, swim, sprint or jump, or to haul yourself along a ship that is spinning the wrong way.
  - name: Brawn
    attribute: Strength
    text: Roll to lift, drag, bend or break something, or to hold a door shut against whatever wants it open.
  - name: Guard
    attribute: Strength
    text: Roll to block a blow, keep your footing or stop someone getting past you to a friend.
  - name: Melee
    attribute: Strength
    text: Roll to hit or wrestle someone within reach, with a blade, a spanner or your bare hands.
  - name: Acrobatics
    attribute: Dexterity
    text: Roll to balance, tumble, land well, slip out of a hold or cross a room with no gravity.
  - name: Finesse
    attribute: Dexterity
    text: Roll to pick a lock or a pocket, palm a key, or cut one wire without touching the next.
  - name: Marksmanship
    attribute: Dexterity
    text: Roll to hit something at a distance, whether you throw a knife, fire a pistol or aim a ship's gun.
  - name: Piloting
    attribute: Dexterity
    text: Roll to fly or drive through a chase, a storm or a bad landing. An ordinary trip needs no roll.
  - name: Stealth
    attribute: Dexterity
    text: Roll to hide, move quietly or follow someone through a crowd without being noticed.
  - name: Alchemy
    attribute: Intelligence
    text: Roll to identify a substance, or to mix a drug, fuel, acid or antidote from what is to hand.
  - name: Cipher
    attribute: Intelligence
    text: Roll to break a code, get into a computer or puzzle out strange writing. It can raise how many languages you know.
  - name: Civilization
    attribute: Intelligence
    text: Roll to recall a people's history, laws and manners before you offend them. It can raise how many languages you know.
  - name: Investigation
    attribute: Intelligence
    text: Roll to search a room or a set of records, and to work out from the clues what happened.
  - name: Mechanics
    attribute: Intelligence
    text: Roll to mend, alter or sabotage a machine, or to say how long it has left.
  - name: Physics
    attribute: Intelligence
    text: Roll to plot a course, make sense of odd readings or predict what a star, reactor or falling object will do.
  - name: Insight
    attribute: Wisdom
    text: Roll to tell what someone wants, what they fear and whether they believe what they are saying.
  - name: Medicine
    attribute: Wisdom
    text: Roll to stop bleeding, name an illness, operate or find a cause of death.
  - name: Mysticism
    attribute: Wisdom
    text: Roll to recognise a rite, a relic or a psychic at work, and to know what is best left untouched.
  - name: Nature
    attribute: Wisdom
    text: Roll to identify a plant or beast, calm an animal or read the weather on an unfamiliar world.
  - name: Perception
    attribute: Wisdom
    text: Roll to notice the ambush, the whisper or the faint hiss of a leak while there is still time.
  - name: Survival
    attribute: Wisdom
    text: Roll to follow tracks, find water and shelter, or make three days' air last for five.
  - name: Deception
    attribute: Charisma
    text: Roll to tell a lie, wear a disguise or pass off papers that will not bear a second look.
  - name: Diplomacy
    attribute: Charisma
    text: Roll to strike a bargain, ask a favour or bring two angry people to the same table.
  - name: Eminence
    attribute: Charisma
    text: Roll to use your name, rank or connections to get a hearing, an invitation or a line of credit.
  - name: Intimidation
    attribute: Charisma
    text: Roll to make someone talk, back down or leave. They will remember that you did.
  - name: Presence
    attribute: Charisma
    text: Roll to hold a room with a speech or a song, rally the frightened or draw every eye away from a friend.
