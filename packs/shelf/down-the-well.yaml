format: 1
method: custom
name: Down the Well
text: |
  Our well went dry at midsummer, and when we let down the bucket it came up with a note in it. We have had a meeting,
  and we all think that it should be you.

  **When it might go wrong,** roll a d20. You manage if it shows no more than your attribute, plus a skill if one fits.
  The GM takes 3 off if it is hard. With just the right thing in your hand, you need not roll at all.

  **Only you roll.** In a fight, roll Brawn to strike or Legs to get clear. Fail, and you lose Breath: a d4 to
  something small, a d6 to something your size, and a d8 to something that fills the tunnel. They give up after one,
  two and four good blows.

  **With no Breath left,** roll Pluck. If you make it, you are hauled up with 1 Breath and empty pockets. If not, the
  well keeps you, and we have another meeting. A night in your own bed brings all your Breath back.

  **Spend a wish** to roll any die again. Sleep does not bring those back, but each new level brings one.

  **Count every penny** that you bring up. At 30, 80, 160, 280 and 450 in all, the GM gives you a new level. Pay off
  your Slate, and you need never go down again. People do, though.
game:
  attributes:
    - {name: Brawn, text: "Hauling, hitting and holding on."}
    - {name: Legs, text: Not being where it lands.}
    - {name: Sense, text: Noticing in time. We never thought that you had much.}
    - {name: Pluck, text: Looking it in the eye and wishing it good evening.}
  scores: {dice: 2d6+4, assign: in order}
  range: [3, 18]
  modifier: none
  roll_under: true
  check_dice: 1d20
  untrained_penalty: 0
  skill_cap: 4
  difficulties: {easy: -3, fair: 0, hard: 3}
  figures:
    - {name: Breath, formula: 2 + Brawn / 3, pool: true, text: "At 0, roll Pluck or the well keeps you."}
    - {name: Wishes, formula: 1, pool: true, rests: false, text: Spend one to roll any die again.}
    - {name: Slate, text: "The pennies that you owe around the village, all told. We have told everyone."}
  money: pennies
  levels: [30, 80, 160, 280, 450]
  each_level: [Breath +1d4, Wishes +1, any skill +1]
  gear: [Three candle ends, Heel of bread]
  gear_title: In your bucket
  fields: [What we call you behind your back]
skills:
  - {name: Clambering, attribute: Legs, text: "Ropes, roots and wet brick."}
  - {name: Creeping, attribute: Legs, text: "Going unheard, and taking things with you."}
  - {name: Ducking under, attribute: Brawn, text: "Swimming, wading and holding your breath."}
  - {name: Walloping, attribute: Brawn, text: We do not hold with fencing.}
  - {name: Tinkering, attribute: Sense, text: "Locks, pumps and anything with a handle."}
  - {name: Old tales, attribute: Sense, text: What Gran said never to do.}
  - {name: Wheedling, attribute: Pluck, text: "Bargains, excuses and good manners."}
  - {name: Beasts, attribute: Pluck, text: Whatever has more legs than you or fewer.}
steps:
  - title: What we know of you
    text: We have known you since you were so high, so there is no use in arguing. Roll on, and we will tell you.
    effects:
      - roll Trade
      - roll Why you
      - roll Oddment
      - roll What we say
      - Breath +1d4
      - pennies +1d6
      - "if Brawn + Legs + Sense + Pluck <= 42: do Poor lamb"
  - title: At the wellhead
    text: Everyone has turned out to see you off. Somebody is selling pies.
    effects:
      - choose Parting gift
      - choose On the rope
      - "write: What did you wish for at this well when you were small?"
tables:
  - name: Trade
    text: You had a perfectly good living.
    on_sheet: true
    rows:
      - {name: Thatcher, text: It only leaks when it rains., effects: [Clambering 3, Tinkering 1, "gear: Short ladder"]}
      - {name: Bell-ringer, text: You have been up a rope before., effects: [Clambering 3, Old tales 1, "gear: Handbell"]}
      - {name: Poacher, text: We all bought the rabbits., effects: [Creeping 3, Beasts 1, "gear: Snare wire"]}
      - {name: Servant at the Hall, text: Nobody ever heard you come in., effects: [Creeping 3, Wheedling 1, "gear: Ring of keys"]}
      - {name: Eel-catcher, text: We always knew when you were near., effects: [Ducking under 3, Creeping 1, "gear: Eel fork"]}
      - {name: Sheep-dipper, text: You went in as often as they did., effects: [Ducking under 3, Walloping 1, "gear: Crook"]}
      - {name: Smith's striker, text: You hit what was pointed at., effects: [Walloping 3, Tinkering 1, "gear: Sledgehammer"]}
      - {name: Launderer, text: You know whose sheets were where., effects: [Walloping 3, Ducking under 1, "gear: Washing bat"]}
      - {name: Clock-mender, text: We have the one clock., effects: [Tinkering 3, Clambering 1, "gear: Oil can"]}
      - {name: Mill hand, text: You have nearly all your fingers., effects: [Tinkering 3, Ducking under 1, "gear: Bag of flour"]}
      - {name: Gravedigger, text: This is only a bit further., effects: [Old tales 3, Walloping 1, "gear: Spade"]}
      - {name: Midwife, text: You know which of us were swapped., effects: [Old tales 3, Wheedling 1, "gear: Iron scissors"]}
      - {name: Pedlar, text: The colour did run., effects: [Wheedling 3, Creeping 1, "gear: Tray of ribbons"]}
      - {name: Wedding fiddler, text: You know both tunes., effects: [Wheedling 3, Beasts 1, "gear: Fiddle"]}
      - {name: Gooseherd, text: Nothing below can be worse., effects: [Beasts 3, Clambering 1, "gear: One goose"]}
      - {name: Beekeeper, text: You have told the bees., effects: [Beasts 3, Old tales 1, "gear: Smoke pot"]}
      - {name: Mole-catcher, text: You will be among enemies., effects: [Creeping 3, Tinkering 1, "gear: Moleskin waistcoat"]}
      - {name: Ferry hand, text: And then they built the bridge., effects: [Ducking under 3, Beasts 1, "gear: Boathook"]}
      - {name: Leech-gatherer, text: You were your own bait., effects: [Beasts 3, Ducking under 1, "gear: Jar of leeches"]}
      - {name: Well-digger, text: We are not blaming anyone., effects: [Tinkering 3, Creeping 1, "gear: Plumb line"]}

  - name: Why you
    text: It was a fair vote.
    on_sheet: true
    rows:
      - name: The miller's loan
        text: He has been very patient. He tells us so daily.
        effects: [Slate +120, "rival: The miller"]
      - name: Your brother went first
        text: The rope came up neatly untied. He left you his debts.
        effects: [Slate +80, "note: Your brother is below, and whistles when he is frightened"]
      - name: The barn
        text: Nobody is saying that you meant to. It was a dry year.
        effects: [Slate +140, "contact: The child who saw who really did it"]
      - name: The note had your name on it
        text: It was spelled right, too, which none of us can do.
        effects: [Slate +60, "enemy: Whoever wrote the note"]
      - name: A wedding to pay for
        text: You threw the ring down there in a temper, and have since made it up.
        effects: [Slate +100, "ally: Your intended"]
      - name: We found you in the bucket
        text: It was twenty years ago, and we have kept a note of your meals.
        effects: [Slate +100, "note: Things below keep saying that you have your mother's eyes"]
      - name: Your gran's cough
        text: Only water from the very bottom will shift it. The doctor has charged for saying so.
        effects: [Slate +80, "ally: Gran, who has been down herself"]
      - name: You said it was easy
        text: It was at the Plough, on a table, and you took bets.
        effects: [Slate +120, "rival: The landlady, who holds the stakes"]
      - name: The church roof fund
        text: You were only borrowing it, and the horse looked so well.
        effects: [Slate +140, "contact: The curate, who backed the same horse"]
      - name: Your reflection fell in
        text: You leaned over too far. It has been running up bills in your name.
        effects: [Slate +80, "enemy: Your reflection"]
      - name: You fished out the pennies
        text: All our wishes came undone that week, and two marriages.
        effects: [Slate +100, "note: You know what everybody wished for"]
      - name: You missed the meeting
        text: There is a fine for that as well.
        effects: [Slate +60, "rival: Your cousin, who proposed you"]

  - name: Oddment
    text: It came up in the bucket one morning, and none of us wants it in the house.
    on_sheet: true
    rows:
      - {name: Backward candle, text: It grows as it burns and sheds darkness., effects: ["gear: Backward candle"]}
      - {name: Jar of Tuesday, text: Open it for one minute of mild daylight and hens., effects: ["gear: Jar of Tuesday"]}
      - {name: Homesick boot, text: "Set it down, and it hops towards the way out.", effects: ["gear: Homesick boot"]}
      - {name: Honest spoon, text: It bends when somebody lies. That includes you., effects: ["gear: Honest spoon"]}
      - {name: Spare doorknob, text: It opens any wall once. Then it belongs to that wall., effects: ["gear: Spare doorknob"]}
      - {name: Dry fish, text: It swims through the air towards deep water., effects: ["gear: Dry fish"]}
      - {name: Late whistle, text: It sounds a minute afterwards where you blew it., effects: ["gear: Late whistle"]}
      - {name: Stubborn nail, text: It stays wherever you push it. Thin air will do., effects: ["gear: Stubborn nail"]}
      - {name: Somebody's teeth, text: They chatter when anything dead is near., effects: ["gear: Somebody's teeth"]}
      - {name: Bad penny, text: "Spend it, and it is back within the hour.", effects: ["gear: Bad penny"]}
      - {name: Glass eye, text: Shut your own and you see from wherever it has rolled., effects: ["gear: Glass eye"]}
      - {name: Thirsty sponge, text: It holds a pond. It also weighs what it holds., effects: ["gear: Thirsty sponge"]}
      - {name: Widow's veil, text: Whoever sees it lowers their voice and lets you by., effects: ["gear: Widow's veil"]}
      - {name: Endless sock, text: It unravels for a mile and will bear a child's weight., effects: ["gear: Endless sock"]}
      - {name: Warm egg, text: It knocks once for danger. It is getting bigger., effects: ["gear: Warm egg"]}
      - {name: Frog's crown, text: "Wear it, and anything damp must hear you out.", effects: ["gear: Frog's crown"]}
      - {name: Folded puddle, text: Shake it out anywhere. It is six feet deep., effects: ["gear: Folded puddle"]}
      - {name: Last word, text: It is in a snuffbox and will end one argument., effects: ["gear: Last word"]}
      - {name: Nursery chalk, text: Nothing can cross its line without saying please., effects: ["gear: Nursery chalk"]}
      - {name: Second shadow, text: It runs small errands but cannot lift a thing., effects: ["gear: Second shadow"]}

  - name: What we say
    text: It is nothing that we would not say to your face.
    rows:
      - {text: "Strong as an ox, and about as quick on the uptake.", effects: [Brawn +2, Sense -1]}
      - {text: There is nothing of you. You could go through a keyhole., effects: [Legs +2, Brawn -1]}
      - {text: "You think too much, and it has made you jumpy.", effects: [Sense +2, Pluck -1]}
      - {text: You would walk up to the Devil and trip over his tail., effects: [Pluck +2, Legs -1]}
      - {text: You were given up for dead twice before you were five., effects: [Breath +2]}
      - {text: You were born with a caul and have been smug ever since., effects: [Wishes +1]}

  - name: Poor lamb
    rows:
      - name: The children's wish
        text: We had a look at you, and the children have put in a wish on your behalf.
        effects: [Wishes +1]
      - name: The vicar's wish
        text: So has the vicar, who does not believe in it.
        requires: Brawn + Legs + Sense + Pluck <= 38
        effects: [Wishes +1]

  - name: Parting gift
    text: We had a whip-round, and it ran to one of these.
    rows:
      - {name: The preserving pan, text: It goes on your head. We shall want it back by plum time., effects: [Breath +3, "gear: Preserving pan"]}
      - {name: The wishbone, text: It is from the harvest goose. We were saving it for rain., effects: [Wishes +3]}
      - {name: The constable's stick, text: He has never had the heart to use it., effects: [Brawn +1, Walloping +1, "gear: Constable's stick"]}
      - {name: The sweep's boots, text: He has no more need of them. Do not ask., effects: [Legs +1, Clambering +1, "gear: Sweep's boots"]}
      - {name: Gran's almanac, text: The margins are all warnings., effects: [Sense +1, Old tales +1, "gear: Almanac"]}
      - {name: The parsnip brandy, text: It took second prize and the varnish off the table., effects: [Pluck +1, Wheedling +1, "gear: Parsnip brandy"]}

  - name: On the rope
    text: Somebody has to hold the other end. Once each trip, you may tug twice for their help.
    on_sheet: true
    rows:
      - {name: Big Maud, text: "She hauls you out of anything, at once, whether or not you have finished."}
      - {name: The schoolmaster, text: "Send up a question, and a true answer comes down with your spelling corrected."}
      - {name: The Pocock twins, text: They send down any ordinary thing that you ask for. Its owner finds out later.}
      - {name: Your mother, text: She sends down soup and a remark. You get back 1d6 Breath.}

events:
  - title: The toad at the toll
    text: Forty feet down, a toad in a beadle's hat has put a gate across the shaft. It is twopence, he says, or a reason.
    gm_note: He has never been paid a compliment. He knows everyone who has passed, and which of them came back.
    choices:
      - label: Pay him
        requires: pennies 2+
        effects: [pennies -2, "contact: The toll toad"]
      - label: Give him a reason
        check: {attribute: Pluck, skill: Wheedling}
        success: {text: He weeps and makes you his deputy., effects: ["gear: Beadle's hat", "contact: The toll toad"]}
        failure: {text: He has heard it. He sends word ahead., effects: ["rival: The toll toad"]}
      - label: Climb round by the cash box
        check: {attribute: Legs, skill: Clambering}
        success: {text: He is still looking upwards., effects: [pennies +2d6]}
        failure: {text: You get past all at once., effects: [Breath damage 1d4]}
  - title: Where the pennies land
    text: Three hundred years of wishes lie in a drift, each muttering what it was thrown for. You know some of the voices.
    gm_note: Whoever takes a penny undoes its wish. Have something small be wrong in the village tonight.
    choices:
      - label: Fill your pockets
        effects: [pennies +4d6, "enemy: A neighbour whose wish came undone"]
      - label: Take only the spent ones
        check: {attribute: Sense, skill: Old tales}
        success: {text: The quiet ones have all come true., effects: [pennies +3d6]}
        failure: {text: That one was for your safe return., effects: [pennies +1d6, Wishes damage 1]}
      - label: Add a penny of your own
        requires: pennies 1+
        effects: [pennies -1, Wishes +1]
  - title: The water is in here
    text: Behind a green door stands all our missing water, upright, like a cow in a stall. It has been crying.
    gm_note: It left because something moved in underneath. It will come home once the Tenant has gone.
    choices:
      - label: Coax it
        check: {attribute: Pluck, skill: Beasts}
        success: {text: A little of it follows you., effects: ["ally: A pailful of our water", Breath heal 1d6]}
        failure: {text: It bolts through you., effects: [Breath damage 1d4]}
      - label: Dive for what glints in it
        check: {attribute: Brawn, skill: Ducking under}
        success: {text: It is the christening cup., effects: [pennies +4d6]}
        failure: {text: It is much deeper than it is tall., effects: [Breath damage 1d6]}
  - title: Washday
    text: A long grey woman is wringing out shirts in the dark. The next in her basket is the one that you have on.
    gm_note: She washes for those about to die, but is badly behind, and would be glad of any excuse to skip one.
    choices:
      - label: Take the other end and help
        check: {attribute: Brawn, skill: Walloping}
        success: {text: She moves yours to the bottom of the pile., effects: [Breath +1]}
        failure: {text: You feel every twist., effects: [Breath damage 1d4]}
      - label: Steal it from the basket
        check: {attribute: Legs, skill: Creeping}
        success: {text: It will die once in your place., effects: ["gear: Your other shirt"]}
        failure: {text: She does yours next., effects: [Breath damage 1d6, "enemy: The grey washerwoman"]}
  - title: The echo answers first
    text: "“No,” says the tunnel, “and I should not go left either.” You had not yet opened your mouth."
    gm_note: Give three true answers, one at a time. The player must then ask a question to fit each, or lose 1 Breath.
    open: true
  - title: The great pump
    text: An engine the size of the church is sucking at the rock. One wheel has our blacksmith's mark on it.
    gm_note: He made it to an order that came up in the bucket, was paid in wet gold, and has told nobody.
    choices:
      - label: Put it in reverse
        check: {attribute: Sense, skill: Tinkering}
        success: {text: "Far above, the horse trough fills. We are moved.", effects: ["Slate -min(Slate, 25)"]}
        failure: {text: "Far above, the duck pond empties. It goes on your slate.", effects: [Slate +10]}
      - label: Knock the brass off it
        check: {attribute: Brawn, skill: Walloping}
        success: {text: It comes away nicely., effects: [pennies +6d6]}
        failure: {text: That part was holding in the steam., effects: [Breath damage 1d4]}
  - title: The cat that fell in
    text: We lost the rectory cat down here nine years ago. She has done well. She is lying across the whole passage.
    gm_note: She is called Mrs Tibbs, and remembers exactly who pushed her.
    choices:
      - label: Scratch her behind the ear
        check: {attribute: Pluck, skill: Beasts}
        success: {text: The purr brings down some of the roof., effects: ["ally: Mrs Tibbs"]}
        failure: {text: She lets you go and catches you again for an hour., effects: [Breath damage 1d6]}
      - label: Tiptoe through her leavings
        check: {attribute: Legs, skill: Creeping}
        success: {text: Not all of her dinners were poor., effects: [pennies +3d6]}
        failure: {text: That was her tail., effects: [Breath damage 1d4]}
  - title: Bucket market
    text: Every bucket ever lost has been turned over and made into a stall. The stallholders are all elbows and smiles.
    gm_note: They keep a bargain to the letter, and cannot read.
    choices:
      - label: Buy something from under the counter
        requires: pennies 5+
        effects: [pennies -5, roll Oddment]
      - label: Sell them your middle name
        effects: [pennies +3d6, "note: Something else now answers to your middle name"]
      - label: Sell them some of your bread
        check: {attribute: Pluck, skill: Wheedling, difficulty: hard}
        success: {text: They have never seen a crust. There is bidding., effects: [pennies +6d6]}
        failure: {text: You seem to have bought it from them., effects: [pennies -1d6]}
  - title: The rope goes slack
    text: It comes down in loops about your shoulders, and then the end does. We can explain. There was a pig loose.
    gm_note: Nobody can tug for help until a rope is back. The end has been bitten, and from below the wellhead.
    choices:
      - label: Carry it back up
        check: {attribute: Legs, skill: Clambering}
        success: {text: We are ashamed enough to knock something off., effects: ["Slate -min(Slate, 15)"]}
        failure: {text: You very nearly got there., effects: [Breath damage 1d6]}
      - label: Rig the old hoist
        check: {attribute: Sense, skill: Tinkering}
        success: {text: "Up it goes, and the counterweight comes off in your hand.", effects: ["gear: Small lead saint"]}
        failure: {text: Down comes the bucket., effects: [Breath damage 1d4]}
  - title: The village underneath
    text: Here is our own street, hanging from the roof, with lamps lit. Somebody very like you is being lowered up a well.
    gm_note: They are all much kinder than we are, and want to swap. Find out what is wrong with them.
    open: true
  - title: Evensong in the sump
    text: The old chapel lies under black water with its candles burning. Those we sent before you have left room in the pew.
    gm_note: They are not unhappy. Anyone whom the well has kept is here, and may be led out by one who knows the hymn.
    choices:
      - label: Swim for the collection plate
        check: {attribute: Brawn, skill: Ducking under, difficulty: hard}
        success: {text: They all have their eyes shut., effects: [pennies +8d6]}
        failure: {text: There are eleven verses., effects: [Breath damage 1d6]}
      - label: Sing along from the steps
        check: {attribute: Sense, skill: Old tales}
        success: {text: One of them looks up and remembers you., effects: ["contact: A drowned chorister", Wishes +1]}
        failure: {text: You find that you have been breathing as they do., effects: [Breath damage 1d4]}
  - title: The Tenant
    text: At the very bottom, something vast sits at a small desk, writing notes. It says that it has a lease.
    gm_note: Play this last. Our great-grandparents did sign, for one good harvest. The rent is one of us a year.
    choices:
      - label: Find the flaw in the lease
        check: {attribute: Sense, skill: Old tales, difficulty: hard}
        success: {text: "It says a well, and this is now a hole. The Tenant packs.", effects: [Slate = 0]}
        failure: {text: You have initialled something., effects: [Slate +50, Wishes damage 1]}
      - label: Put it out by the collar
        check: {attribute: Brawn, skill: Walloping, difficulty: hard}
        success: {text: It is mostly coat. The pockets are full., effects: [pennies +100]}
        failure: {text: It is not mostly coat., effects: [Breath damage 2d6]}
      - label: Offer to collect the rent
        text: The water comes back, and we give you a supper. Next year, you chair the meeting.
        effects: [Slate = 0, Pluck -3, "note: You owe the Tenant one of us each midsummer"]
