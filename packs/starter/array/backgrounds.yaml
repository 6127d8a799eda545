backgrounds:
  - name: Agriculturalist
    first: Wisdom
    second: [Constitution, Strength]
    text: You have coaxed food out of dead ground. You can judge a crop or a herd at a glance, and growers will talk to you.
    occupations: [Dome farmer, Algae grower, Herder, Seed keeper]
  - name: Cleric
    first: Wisdom
    second: [Charisma, Constitution]
    text: You have seen people through births, deaths and doubts. Ask at any house of your faith for a meal and the local news.
    occupations: [Ship's chaplain, Shrine keeper, Wandering preacher, Funeral singer]
  - name: Creative
    first: Charisma
    second: [Wisdom, Dexterity]
    text: You make things that people stop for. An evening's work in any port earns your supper and an introduction.
    occupations: [Musician, Hull painter, Actor, Serial writer]
  - name: Criminal
    first: Wisdom
    second: [Charisma, Intelligence]
    text: You have earned a living on the wrong side of the customs desk. In a new port, ask the GM who buys without questions.
    occupations: [Smuggler, Forger, Burglar, Fence]
  - name: Domestic
    first: Wisdom
    second: [Constitution, Charisma]
    text: You have kept a household running. You know where the back stairs are, and the staff tell you what the owners will not.
    occupations: [Cook, Cabin steward, Full-time parent, Valet]
  - name: Emissary
    first: Charisma
    second: [Wisdom, Intelligence]
    text: You have spoken for people who could not be in the room. You know whom to ask for an audience, and what gift to bring.
    occupations: [Envoy, Interpreter, Union delegate, Hostage negotiator]
  - name: Enforcer
    first: Strength
    second: [Dexterity, Constitution]
    text: You were paid to be the reason that people behaved. On entering a room, ask the GM who is visibly ready for a fight.
    occupations: [Port warden, Bodyguard, Marine, Debt collector]
  - name: Hunter
    first: Wisdom
    second: [Constitution, Dexterity]
    text: You know how to wait. Given a fresh trail, ask the GM how many made it and whether they were in a hurry.
    occupations: [Trapper, Bounty hunter, Wilderness guide, Ship's ratcatcher]
  - name: Investigator
    first: Wisdom
    second: [Intelligence, Charisma]
    text: You ask one more question than is welcome. You know which office holds a record and how to get it from the clerk.
    occupations: [Detective, Reporter, Crash examiner, Insurance assessor]
  - name: Laborer
    first: Constitution
    second: [Strength, Wisdom]
    text: You built, dug or carried what others take for granted. You can get a shift on any dock, and the pass that goes with it.
    occupations: [Docker, Ice miner, Hull rigger, Barge hand]
  - name: Mechanic
    first: Intelligence
    second: [Dexterity, Wisdom]
    text: You hear a fault before the gauge shows it. Any repair yard will lend you a bench if you look at something for them.
    occupations: [Ship's engineer, Android repairer, Salvager, Air plant fitter]
  - name: Medic
    first: Wisdom
    second: [Intelligence, Wisdom]
    text: You have patched people up a long way from a hospital. You can tell who needs help first, and crowds make way for you.
    occupations: [Surgeon, Nurse, Midwife, Rescue medic]
  - name: Mentalist
    first: Wisdom
    second: [Intelligence, Charisma]
    text: You have studied minds, and may have brushed against a few. After a long talk, ask the GM what subject was avoided.
    occupations: [Licensed psychic, Counsellor, Stage mind reader, Dream recorder]
  - name: Navigator
    first: Wisdom
    second: [Constitution, Intelligence]
    text: You know the lanes between the lanterns. Given a chart, ask the GM for the quick route, the safe one and the catch in each.
    occupations: [Ship's navigator, Chart maker, Beacon keeper, Survey scout]
  - name: Operative
    first: Dexterity
    second: [Wisdom, Charisma]
    text: You did quiet work for people who would deny it. Name an old cover identity, and one place where it still holds.
    occupations: [Spy, Secret courier, Saboteur, Defector's escort]
  - name: Pilot
    first: Dexterity
    second: [Charisma, Wisdom]
    text: You have walked away from every landing so far. You know what a craft can do by its outline, and other pilots share gossip.
    occupations: [Shuttle pilot, Tug driver, Racer, Fighter pilot]
  - name: Scientist
    first: Intelligence
    second: [Wisdom, Constitution]
    text: You test things until they own up. Name your field; with a sample and a night's work, ask the GM one question within it.
    occupations: [Chemist, Astronomer, Field biologist, Reactor researcher]
  - name: Scholar
    first: Wisdom
    second: [Intelligence, Dexterity]
    text: You have read what nobody else has borrowed in years. Name your subject; you know who the expert is and where they live.
    occupations: [Archivist, Historian, Teacher, Ruin surveyor]
  - name: Tycoon
    first: Charisma
    second: [Wisdom, Intelligence]
    text: You have made a fortune, and perhaps kept some. You can price a cargo on sight, and bankers still return your calls.
    occupations: [Shipping heir, Mine owner, Cargo broker, Bankrupt founder]
