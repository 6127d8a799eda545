format: 1
method: lifepath
name: Hearth and Hedge
text: >-
  Come in and shut the door. There are eight villages in the Vale, and one Hedge around them all, and on the far side of it live the
  Neighbours, who are always spoken of politely. You will be a child here, and be put to a calling at fourteen, and grow good at it. Then
  one spring the Hedge will not come into leaf, and somebody will have to go and ask why. To try a thing, roll one twelve-sided die and add
  an attribute's modifier and a skill. Five will do if it is plain, seven if it is tricky, nine if it is hard and twelve if it is a wonder.

game:
  attributes:
    - {name: Brawn, text: For lifting the cart off the carter.}
    - {name: Knack, text: For quick feet and neat fingers.}
    - {name: Wit, text: For hearing what was really promised.}
    - {name: Heart, text: "For being liked, and for staying when you would rather run."}
    - {name: Sight, text: For noticing that there is one dancer too many.}
  scores: {points: 11, costs: {2: 0, 3: 1, 4: 2, 5: 4, 6: 7}}
  range: [1, 7]
  modifier: score - 3
  figures:
    - {name: Vigour, formula: 4 + Brawn + Heart, pool: true, text: "A cudgel takes 1d4, a blade 1d6 and a troll 1d12. At 0 you must be carried home."}
    - {name: Luck, formula: 1 + Sight / 2, pool: true, text: Spend 1 to work a charm or to roll a check again.}
    - {name: Welcome, formula: 1, text: "How often in a tale a door in the Vale will open to you at midnight. Below 0, they loose the dog."}
    - {name: Owing, text: How many favours the Neighbours may ask of you. They choose the time.}
  check_dice: 1d12
  untrained_penalty: 1
  skill_cap: 3
  term_years: 4
  difficulties: {plain: 5, tricky: 7, hard: 9, wonder: 12}
  money: pennies
  gear: [A horn spoon, A twist of salt]
  gear_title: In your bundle
  counts: {background_skills: 0}
  # Every span is an even number of years, so that no life ends on a term too short to teach anything.
  first_age: 14
  start_age: 24 + 2 * 1d3
  refusal_years: 2
  mishap_years: 2
  first: [pennies +6, roll Village]
  each_term: [pennies +4 + 2 * rank]
  on_refusal: [choose Odd jobs]
  last:
    - if Owing > 0: roll The reckoning
    - if Welcome >= 2: roll The send-off
    - shop Pedlar's pack
    - "write: It is May, and the Hedge is bare. Why is it you who goes?"

steps:
  - title: When you were small
    text: It takes a whole village to raise a child, and the whole village has something to say about how you turned out.
    effects: [roll What they said of you, choose 2 from Chores, roll Who had time for you]
  - title: The day you went to the Hedge
    text: Every child is told not to, and every child does, once.
    effects: [roll At the Hedge, "write: What did you tell them when you got home, and what did you leave out?", choose Keepsake]

skills:
  - {name: Archery, attribute: Knack, text: "Bow, sling and a well-thrown turnip."}
  - {name: Arms, attribute: Brawn, text: "Billhook, spear and staff."}
  - {name: Beasts, attribute: Heart, text: "Riding them, driving them and knowing what ails them."}
  - {name: Courtesy, attribute: Heart, text: "What to say to a lord, a widow or a thing under a bridge."}
  - {name: Creeping, attribute: Knack, text: Going unseen and coming away with something.}
  - {name: Fibbing, attribute: Wit, text: The Neighbours cannot do it and are fascinated.}
  - {name: Haggling, attribute: Wit, text: "Prices, riddles and the exact wording."}
  - {name: Handiwork, attribute: Knack, text: "Making and mending in wood, iron and withy."}
  - {name: Healing, attribute: Wit, text: "Herbs, splints and sitting up all night."}
  - {name: Housekeeping, attribute: Heart, text: A fire and a supper out of nothing much.}
  - {name: Letters, attribute: Wit, text: "Reading, reckoning and the law."}
  - {name: Music, attribute: Heart, text: "Tunes, tales and holding a room."}
  - {name: Old lore, attribute: Sight, text: Why we do not do that.}
  - {name: Toil, attribute: Brawn, text: "Hauling, climbing and keeping on."}
  - {name: Warding, attribute: Sight, text: Keeping out what a door would not.}
  - {name: Wayfaring, attribute: Wit, text: "Roads, fords and tomorrow's weather."}
  - {name: Woodcraft, attribute: Sight, text: "Tracks, snares and what may be eaten."}

tables:
  - name: Village
    on_sheet: true
    rows:
      - {name: Nether Wend, text: "It floods each spring, and the hens have learned to swim.", effects: [Wayfaring 0]}
      - {name: Cold Ashing, text: "Charcoal burners live here, and say about ten words a year.", effects: [Woodcraft 0]}
      - {name: Market Tolliver, text: It has two streets and gives itself airs., effects: [Haggling 0]}
      - {name: Saint Orrow, text: The bell is bigger than the church was meant to bear., effects: [Letters 0]}
      - {name: High Fold, text: The sheep have the best of the houses., effects: [Beasts 0]}
      - {name: Gapside, text: It stands so near the Hedge that no window faces north., effects: [Warding 0]}
      - {name: Merrow Green, text: "Nothing has ever happened here, and they work hard to keep it so.", effects: [Courtesy 0]}
      - {name: Long Tipple, text: "It is all orchards, and nobody is sure what day it is after September.", effects: [Music 0]}
  - name: What they said of you
    on_sheet: true
    rows:
      - {name: Born in a thunderstorm, text: And had not been quiet since., effects: [Music +1]}
      - {name: Never where you were put, text: They counted the children twice on your account., effects: [Creeping +1]}
      - {name: Old before your time, text: You asked the priest a question and he had to lie down., effects: [Letters +1]}
      - {name: Built like a gatepost, text: At six you were sent to fetch a calf and carried it., effects: [Toil +1]}
      - {name: Butter would not melt, text: It was always some other child., effects: [Fibbing +1]}
      - {name: Followed by animals, text: Even into church., effects: [Beasts +1]}
      - {name: Would fight a goose, text: And did., effects: [Arms +1]}
      - {name: Looked at empty corners, text: And sometimes waved., effects: [Old lore +1]}
  - name: Chores
    rows:
      - {name: Scaring crows, effects: [Archery +1]}
      - {name: Minding geese, effects: [Beasts +1]}
      - {name: Turning the spit, effects: [Housekeeping +1]}
      - {name: Picking stones, effects: [Toil +1]}
      - {name: Gathering simples, effects: [Healing +1]}
      - {name: Running messages, effects: [Wayfaring +1]}
      - {name: Weaving hurdles, effects: [Handiwork +1]}
      - {name: Salting the doorsteps, effects: [Warding +1]}
  - name: Who had time for you
    rows:
      - {text: "The mole catcher, who let you hold the bag.", effects: [Woodcraft 0, "ally: Dunstan Velvet, mole catcher"]}
      - {text: "The alewife, who could price a stranger by his boots.", effects: [Haggling 0, "ally: Big Annis, alewife"]}
      - {text: An old soldier with one hand and nine accounts of it., effects: [Arms 0, "ally: Corporal Thrupp"]}
      - {text: "The woman who laid out the dead, and was the best company in the village.", effects: [Healing 0, "ally: Goody Lark, layer-out"]}
      - {text: "The reeve's daughter, who had to win at everything.", effects: [Archery 0, "rival: Isolde Garnet, the reeve's daughter"]}
      - {text: A boy who lived in the well. Nobody else remembers him., effects: [Old lore 0, "contact: The boy in the well"]}
  - name: At the Hedge
    dice: 1d12 + mod(Sight)
    rows:
      - {roll: 2 or less, text: You saw a hedge. You have never understood the fuss., effects: [Vigour +1]}
      - {roll: 3-4, text: "Something said your name, and you ran the whole way home and raised the village.", effects: [Welcome +1]}
      - {roll: 5-6, text: You freed a hare from a wire. It thanked you., effects: ["contact: A hare who pays her debts"]}
      - {roll: 7-8, text: "A smaller child had crawled in after a ball. You got him out by the heels.", effects: [Welcome +1, "ally: Wat Tansy, who has had green eyes ever since"]}
      - {roll: 9-10, text: A hand came through with a plum in it. It was January. It was a very good plum., effects: [Owing +1, Luck +1]}
      - {roll: 11-12, text: You played all afternoon with some children there. At home they had been dragging the pond for a week., effects: [Owing +1, Old lore +1]}
      - {roll: 13+, text: "A tall lady looked you over, turned to someone behind her and said, “Not yet.”", effects: [Owing +1, choose Small charms]}
  - name: Keepsake
    rows:
      - {name: A stone with a hole in it, text: Things look as they are through it., effects: ["gear: A stone with a hole in it"]}
      - {name: A coffin nail, text: The Neighbours cannot abide iron., effects: ["gear: A coffin nail"]}
      - {name: A willow whistle, text: Every dog in the Vale knows it., effects: ["gear: A willow whistle"]}
      - {name: A red thread, text: It has never once come untied., effects: ["gear: A red thread"]}
  - name: Odd jobs
    text: Turned away is not turned out. There are two years to fill before they will hear you again.
    rows:
      - {name: Ditching, effects: [Toil +1]}
      - {name: Scouring pots at the inn, effects: [Housekeeping +1]}
      - {name: Carrying a pedlar's pack, effects: [Haggling +1]}
      - {name: Rowing the ferry, effects: [Wayfaring +1]}
  - name: Hurts
    rows:
      - {text: You will always know when rain is coming., effects: [Brawn -1 or Knack -1]}
      - {text: You get up again but not so far., effects: [Vigour -2]}
      - {text: The bonesetter is good and knows it., effects: [pennies -6]}
      - {text: You lie a whole winter watching how they nurse you., effects: [Vigour -1, Healing 0]}

  # A charm costs 1 Luck to work. Each calling teaches its own two, and the small ones come from the Neighbours.
  - name: Small charms
    on_sheet: true
    rows:
      - {name: Kindling word, requires: not has Kindling word, text: "Light any fire, however wet, or put one out."}
      - {name: Finder's thumb, requires: not has Finder's thumb, text: It pricks toward a thing that you have once held.}
      - {name: Lullaby, requires: not has Lullaby, text: One listener sleeps until somebody says their name.}
      - {name: Bird talk, requires: not has Bird talk, text: "A bird answers one question, as well as a bird can."}
      - {name: Kettle mist, requires: not has Kettle mist, text: Fill a field with fog for an hour.}
      - {name: Leaf money, requires: not has Leaf money, text: A handful of leaves passes for silver until dawn.}
  - name: Hedgers' charms
    on_sheet: true
    rows:
      - {name: Quickthorn, requires: not has Quickthorn, text: Grow a door or a lane shut in three breaths.}
      - {name: Stile sense, requires: not has Stile sense, text: Touch a boundary and see what last crossed it.}
  - name: Forge charms
    on_sheet: true
    rows:
      - {name: Iron's ear, requires: not has Iron's ear, text: "A lock, chain or hinge does as you tell it, once."}
      - {name: Cool hand, requires: not has Cool hand, text: No fire hurts you for as long as you can hum.}
  - name: Kitchen charms
    on_sheet: true
    rows:
      - {name: Turnip cure, requires: not has Turnip cure, text: Move 1d6 of somebody's hurt into a turnip. Bury the turnip.}
      - {name: Hare shape, requires: not has Hare shape, text: Go as a hare for an hour. Your clothes stay behind.}
  - name: Road charms
    on_sheet: true
    rows:
      - {name: Drover's whisper, requires: not has Drover's whisper, text: Any beast lets you lead it until you next speak aloud.}
      - {name: Short way, requires: not has Short way, text: Your company walks three days' road by nightfall.}
  - name: Bell charms
    on_sheet: true
    rows:
      - {name: True note, requires: not has True note, text: "Ring once, and an enchantment within earshot lifts until the next dusk."}
      - {name: Waking peal, requires: not has Waking peal, text: "One of the dead sits up for three questions, and is cross."}
  - name: Mask charms
    on_sheet: true
    rows:
      - {name: Borrowed face, requires: not has Borrowed face, text: "Pass for someone whom you have met, until you laugh."}
      - {name: Catching tune, requires: not has Catching tune, text: All who hear must dance for as long as you play.}
  - name: Moonlight charms
    on_sheet: true
    rows:
      - {name: Standing timber, requires: not has Standing timber, text: You are taken for a tree while you keep still.}
      - {name: Crooked shot, requires: not has Crooked shot, text: One arrow goes round corners to something that you saw today.}
  - name: Barn charms
    on_sheet: true
    rows:
      - {name: Harvest back, requires: not has Harvest back, text: "Lift what ten could not, and carry it ten steps."}
      - {name: Long loaf, requires: not has Long loaf, text: "One loaf feeds everybody at the table, and each gets back 1d4 Vigour."}

  - name: The reckoning
    text: On the last night of winter, the Neighbours send to remind you.
    dice: 1d6 + Owing
    rows:
      - {roll: 3 or less, text: There is a ring of toadstools round your bed. It is only a courtesy.}
      - {roll: 4-5, text: They take a little on account., effects: [Owing -1, "note: Casts no shadow on Fridays"]}
      - {roll: 6-7, text: They take something that you were fond of., effects: [Owing -1, "write: Which happy day can you no longer remember?"]}
      - {roll: 8+, text: Your debts have all been bought by one person., effects: ["enemy: The Gentleman in Moss, who holds your debts"]}
  - name: The send-off
    text: Word gets round that you are going.
    dice: 1d6 + Welcome - 1
    rows:
      - {roll: 3 or less, text: Somebody leaves a parcel on the wall., effects: ["gear: A cheese that would stop an arrow"]}
      - {roll: 4-5, text: A hat goes round the inn twice., effects: [pennies +15]}
      - {roll: 6-7, text: Every house has sewn a patch of it., effects: ["gear: A coat of forty patches", Vigour +2]}
      - {roll: 8+, text: They take it down from over the inn fire and blow off the dust., effects: ["gear: The only sword in the Vale"]}
  - name: Pedlar's pack
    text: He will not go with you, but he will sell you anything.
    rows:
      - {name: Rowan staff, cost: 2, effects: ["gear: Rowan staff"]}
      - {name: Rope, cost: 3, effects: ["gear: Ten fathoms of rope"]}
      - {name: Honey cakes, text: For bribes., cost: 3, effects: ["gear: Honey cakes"]}
      - {name: Horn lantern, cost: 5, effects: ["gear: Horn lantern"]}
      - {name: Iron skillet, text: "Supper, shield and argument.", cost: 6, effects: ["gear: Iron skillet"]}
      - {name: Boar spear, cost: 10, effects: ["gear: Boar spear"]}
      - {name: Quilted jack, cost: 16, effects: ["gear: Quilted jack", Vigour +2]}
      - {name: Donkey, text: She has been through the Hedge before and did not care for it., cost: 24, effects: ["gear: A donkey called Patience"]}

careers:
  - name: Hedger
    text: Ninety miles of thorn must be cut, laid and watched. What comes through the gaps must be asked, firmly, to go back.
    application: Brawn or Sight 5+
    entry: [Warding 0, Arms 0, "gear: Billhook"]
    training: [Arms +1, Warding +1, Woodcraft +1, Handiwork +1, Old lore +1]
    risk: {attribute: Brawn, skill: Arms, difficulty: 4, fails_on: 1}
    promotion: Sight 7+
    ranks:
      - Thorn carrier
      - {name: Layer, effects: [choose Hedgers' charms]}
      - {name: Gap warden, effects: [Brawn +1 or Sight +1]}
      - {name: Keeper of the North Mile, effects: [choose Hedgers' charms, Welcome +1]}
    mishaps:
      - {text: What came through had antlers and was in a hurry., effects: [roll Hurts]}
      - {text: You shut your eyes for a moment on watch. Eleven cows have not been seen since., effects: [Welcome -1]}
      - {text: You cut a bough in flower. It was somebody's house., effects: [Owing +1]}
    events:
      - title: The gap that was wanted
        text: Each night you mend the same gap, and each morning it is open. So you sit up, and see old Widow Fenn unpick it, and set down two cups.
        choices:
          - {label: Stop it with iron, text: She never says a word about it. She does not last the winter., effects: [Warding +1]}
          - {label: Hang a little gate there, text: He always shuts it behind him., effects: [Handiwork +1, "contact: Widow Fenn's gentleman caller"]}
      - title: The hunt goes by
        text: There are horns on the far side, and then a thin grey man comes through the thorn on all fours and gets behind your legs.
        choices:
          - label: Stand in the gap
            check: {attribute: [Brawn, Heart], skill: Arms, difficulty: hard}
            success: {text: The huntsman laughs and lifts his hat to you., effects: [Arms +1, "ally: The grey man, who was a fox"]}
            failure: {text: They go over you like a mill race., effects: [roll Hurts]}
          - {label: Step aside, text: In the morning there is a present on your step., effects: ["gear: A silver hunting horn", Courtesy +1]}
          - {label: Remind them of the close season, requires: has Old lore, text: They had hoped that nobody remembered., effects: [Old lore +1, "ally: The grey man, who was a fox"]}
      - title: Walking the ninety miles
        text: Every hedger goes all the way round once. By your count it is ninety-one, and you do not recall the extra mile at all.
        effects: [Wayfaring +1, "note: Has walked a mile of the Hedge that is not on the map"]

  - name: Smith
    text: Every nail in the Vale is a small rudeness to the Neighbours, and you make four hundred a day.
    application: Brawn or Knack 5+
    entry: [Handiwork 0, Toil 0, "gear: Hammer and tongs"]
    training: [Handiwork +1, Toil +1, Arms +1, Haggling +1, Warding +1]
    risk: {attribute: Knack, skill: Handiwork, difficulty: 4, fails_on: 1}
    promotion: Brawn 7+
    ranks:
      - Bellows hand
      - {name: Striker, effects: [choose Forge charms]}
      - {name: Farrier, effects: [Brawn +1 or Knack +1]}
      - {name: Master of the anvil, effects: [choose Forge charms, Welcome +1]}
    mishaps:
      - {text: The miller's horse has been thinking about it for years., effects: [roll Hurts]}
      - {text: It was only one spark. It was a very dry August., effects: [Welcome -1]}
      - {text: You tell your master what is wrong with his welds. You are right., effects: ["rival: Master Hob Garrity, smith"]}
    events:
      - title: Shoes of silver
        text: A rider knocks at midnight with his own nails, and they are silver. His horse has five legs. He asks you not to count them.
        choices:
          - label: Shoe it and say nothing
            check: {attribute: Knack, skill: Handiwork, difficulty: tricky}
            success: {text: He pays for four. You do not mention it., effects: [pennies +20]}
            failure: {text: The horse goes lame at the door. He says that you can make it up to him., effects: [Owing +1]}
          - {label: Ask to be paid in secrets, effects: [choose Small charms, Owing +1]}
      - title: The bad harvest
        text: Every plough in the parish wants mending and nobody has a penny. The reeve has, and he would like a fine pair of gates.
        choices:
          - {label: Mend the ploughs, effects: [Welcome +1, Toil +1]}
          - {label: Make the gates, text: People come for miles to be kept out by them., effects: [pennies +12, Handiwork +1]}
      - title: The fallen star
        text: It comes down in a bean field, and takes you a year to beat flat. There is just enough for a knife.
        effects: ["gear: A star-iron knife, always warm", Handiwork +1]

  - name: Cunning Folk
    text: They come to your back door for warts, births and worse, and do not know you at the front on Sunday.
    application: Sight or Wit 5+
    entry: [Healing 0, Old lore 0, "gear: A bag of simples"]
    training: [Healing +1, Old lore +1, Warding +1, Housekeeping +1, Fibbing +1]
    risk: {attribute: Wit, skill: Old lore, difficulty: 4, fails_on: 1}
    promotion: Sight 7+
    ranks:
      - Pot stirrer
      - {name: Wart charmer, effects: [choose Kitchen charms]}
      - {name: Wise one, effects: [Wit +1 or Sight +1]}
      - {name: The one they send for, effects: [choose Kitchen charms, Welcome +1]}
    mishaps:
      - {text: The two mushrooms are really very alike., effects: [roll Hurts]}
      - {text: The milk turns all over the parish. You were seen looking at a cow., effects: [Welcome -1]}
      - {text: You call up something to help with the housework and need help to put it down., effects: [Owing +1]}
    events:
      - title: The wrong baby
        text: The cooper's baby has begun to speak, in whole sentences, about the weather of two hundred years ago. The cooper's wife says she likes this one.
        gm_note: The true child is well, and is being spoiled. The changeling does not want to go back either.
        open: true
      - title: Called out of bed
        text: You are fetched, blindfold, to a lying-in under a hill. They give you ointment for the child's eyes, and tell you not to touch your own.
        choices:
          - {label: Do as you are told, effects: [Healing +1, pennies +8]}
          - {label: Just the left eye, secret: true, text: Oh. So that is who has been sitting on the church roof., effects: [Sight +1, Owing +2]}
      - title: Something for love
        text: The miller's son wants a drop of something to put in the dairymaid's cup. He has brought all his savings in a sock.
        choices:
          - {label: Sell him beetroot water, effects: [Fibbing +1, pennies +5]}
          - {label: Teach him to wash and to listen, text: He marries someone else and is very happy., effects: [Courtesy +1, Welcome +1]}

  - name: Drover
    text: One road goes out through the Hedge, and twice a year you take three hundred cattle down it without looking to either side.
    application: Heart or Brawn 5+
    entry: [Beasts 0, Wayfaring 0, "gear: A dog with one blue eye"]
    training: [Beasts +1, Wayfaring +1, Haggling +1, Arms +1, Housekeeping +1]
    risk: {attribute: Heart, skill: Wayfaring, difficulty: 4, fails_on: 1}
    promotion: Wit 7+
    ranks:
      - Tail walker
      - {name: Flanker, effects: [choose Road charms]}
      - {name: Purse bearer, effects: [Heart +1 or Wit +1]}
      - {name: Topsman, effects: [choose Road charms, Welcome +1]}
    mishaps:
      - {text: It thunders while you are on the bridge. So are the cattle., effects: [roll Hurts]}
      - {text: You come home with the price of the whole herd. By morning it is beech leaves., effects: [Welcome -1]}
      - {text: You leave the road after a calf and have to ask the way back., effects: [Owing +1]}
    events:
      - title: One over
        text: You set out with three hundred, and at the ford you count three hundred and one. She is white, with red ears, and she is looking at you.
        choices:
          - {label: Walk her home, text: It is a long way and not all of it is on the ground., effects: [Wayfaring +1, "contact: The Neighbours' cowherd"]}
          - {label: Sell her with the rest, effects: [pennies +20, Owing +1]}
      - title: The toll
        text: There is something new under Wend bridge. It wants one beast in ten, or else a riddle that it has not heard.
        choices:
          - label: Try a riddle
            check: {attribute: Wit, difficulty: tricky}
            success: {text: It is still thinking. You wave as you go over., effects: [Haggling +1, Welcome +1]}
            failure: {text: It has heard that one., effects: [pennies -8]}
          - label: Go down with a stick
            check: {attribute: Brawn, skill: Arms, difficulty: tricky}
            success: {text: It was mostly voice., effects: [Arms +1, Welcome +1]}
            failure: {text: It was not mostly voice., effects: [roll Hurts]}
          - {label: Go round by the moor, effects: [Toil +1]}
      - title: The sea
        text: One year the buyers are late, and you drive on until the land stops. Nobody at home believes a word of it.
        effects: [Wayfaring +1 or Music +1, "gear: A shell with a noise in it"]

  - name: Bell Keeper
    text: As far as the bells of Saint Orrow carry, the dead lie still and a promise means what it says. Somebody has to get up and ring them.
    application: Wit or Heart 5+
    entry: [Letters 0, Warding 0, "gear: Handbell"]
    training: [Letters +1, Warding +1, Music +1, Healing +1, Courtesy +1]
    risk: {attribute: Heart, skill: Warding, difficulty: 4, fails_on: 1}
    promotion: Wit 7+
    ranks:
      - Rope child
      - {name: Ringer, effects: [choose Bell charms]}
      - {name: Sexton, effects: [Wit +1 or Heart +1]}
      - {name: Captain of the tower, effects: [choose Bell charms, Welcome +1]}
    mishaps:
      - {text: The first rule is to let go of the rope., effects: [roll Hurts]}
      - {text: You sleep through the dawn bell. The whole churchyard goes home for breakfast., effects: [Welcome -1]}
      - {text: You read the book that props up the other books and have questions., effects: [Old lore 1, "enemy: Prior Athelny"]}
    events:
      - title: Old Gammage will not lie down
        text: He was buried on Tuesday, and on Wednesday he is leaning on his own gate. He says that he will go when somebody admits about the pear tree.
        gm_note: Half the village moved that boundary stone, one inch each, over thirty years.
        open: true
      - title: The page in the register
        text: Copying the parish book, you find that every seventieth year has no spring weddings, no lambing, and four or five names struck out together.
        effects: [Letters +1 or Old lore +1, "note: Knows that the Hedge has failed before"]
      - title: A request from next door
        text: A very small person in mourning asks if the bells might be silent for one night. They have a funeral of their own, and the noise hurts.
        choices:
          - {label: Tie up the clappers, text: You watch the lights go by. The village is furious., effects: [Welcome -1, Courtesy +1, choose Small charms]}
          - {label: Ring as always, effects: [Warding +1, "enemy: A very small widow"]}
          - {label: Ring it muffled and slow, requires: has Music, effects: [Music +1, "contact: A very small widow"]}

  - name: Mummer
    text: You go from barn to barn with a cart, a drum and a dragon. You have been killed in every village in the Vale, and got up again for pennies.
    application: Heart or Knack 5+
    entry: [Music 0, Fibbing 0, "gear: A mask and a drum"]
    training: [Music +1, Fibbing +1, Courtesy +1, Creeping +1, Wayfaring +1]
    risk: {attribute: Wit, skill: Fibbing, difficulty: 4, fails_on: 1}
    promotion: Heart 7+
    ranks:
      - Back of the dragon
      - {name: Fool, effects: [choose Mask charms]}
      - {name: Bold knight, effects: [Heart +1 or Knack +1]}
      - {name: Lord of Misrule, effects: [choose Mask charms, Welcome +1]}
    mishaps:
      - {text: Somebody has brought a real sword., effects: [roll Hurts]}
      - {text: Your song about the reeve is so good that he hears it., effects: ["enemy: Reeve Garnet"]}
      - {text: You play the Queen of the Neighbours in a mop wig. There is one slow clap from the dark., effects: [Owing +1]}
    events:
      - title: A private performance
        text: The barn is bigger inside than out, and none of the audience blinks. They have never seen anybody pretend before.
        choices:
          - label: Give them the tragedy
            check: {attribute: Heart, skill: Music, difficulty: hard}
            success: {text: One of them weeps and passes the tear round., effects: [Music +1, choose Small charms]}
            failure: {text: They ask for it again until you get it right., effects: [age +2, Music +1]}
          - {label: Explain how it is done, text: You may have done a terrible thing., effects: [Fibbing +1, "contact: A Neighbour who is learning to lie"]}
      - title: The part of a lifetime
        text: Blind Mistress Oake is dying, and asks for the child who went off thirty years ago. The household asks how you are at voices.
        choices:
          - {label: Go in and hold her hand, text: At the end she says that you did it very nicely., effects: [Fibbing +1, Welcome +1]}
          - {label: Go and look for the real one, text: You are two days late. He stays anyway., effects: [Wayfaring +1, "ally: Barnaby Oake, come home"]}
      - title: Snowed in at High Fold
        text: Eleven weeks, one audience and one play. By February you have had to invent a second.
        effects: [Music +1 or Letters +1]

  - name: Poacher
    text: The deer belong to the lord on this side of the Hedge, and to somebody worse on that. You try to be fair and take from both.
    application: Knack or Wit 5+
    entry: [Creeping 0, Woodcraft 0, "gear: Bow and snares"]
    training: [Archery +1, Creeping +1, Woodcraft +1, Fibbing +1, Beasts +1]
    risk: {attribute: Knack, skill: Creeping, difficulty: 4, fails_on: 1}
    promotion: Sight 7+
    ranks:
      - Bag carrier
      - {name: Night walker, effects: [choose Moonlight charms]}
      - {name: Old fox, effects: [Knack +1 or Sight +1]}
      - {name: Subject of a ballad, effects: [choose Moonlight charms, Welcome +1]}
    mishaps:
      - {text: You find the keeper's new trap., effects: [roll Hurts]}
      - {text: The magistrate says that since you like bushes so much you can work in one., effects: [join Hedger]}
      - {text: The hare that you shot at is in church next day with her arm in a sling., effects: ["enemy: Goody Marl, who is sometimes a hare"]}
    events:
      - title: The white hart
        text: It is twenty paces off, with a gold collar on, and the wind is in your face. There has been no meat in the village since autumn.
        choices:
          - label: Shoot
            check: {attribute: Knack, skill: Archery, difficulty: tricky}
            success: {text: It feeds forty and you bury the collar., effects: [Archery +1, Welcome +2, Owing +1]}
            failure: {text: It looks at the arrow and then it learns your face., effects: [Owing +1]}
          - {label: Follow it instead, text: It shows you where the rabbits winter., effects: [Woodcraft +1]}
      - title: The keeper in the ditch
        text: Keeper Sallow has been after you for years, and here he is at two in the morning, with a broken leg. You have a pheasant in each pocket.
        choices:
          - {label: Carry him home, text: He looks hard at the sky the whole way., effects: [Toil +1, "ally: Keeper Sallow"]}
          - {label: Raise the house and slip off, effects: [Creeping +1, "rival: Keeper Sallow"]}
      - title: The old pike
        text: It takes you three summers. Inside it are a ring, a spur and a small key, still on its hook.
        effects: [Woodcraft +1, "gear: A key out of a pike"]

  - name: Hired Hand
    text: Stand in the square at the hiring fair with a straw in your hat, and somebody will take you. Most of the great tales start this way.
    entry: [Toil 0, Housekeeping 0, "gear: Hay fork"]
    training: [Toil +1, Housekeeping +1, Beasts +1, Handiwork +1, Courtesy +1]
    risk: {attribute: Brawn, skill: Toil, difficulty: 4, fails_on: 1}
    promotion: Heart 7+
    ranks:
      - Sleeper in the loft
      - {name: Good worker, effects: [choose Barn charms]}
      - {name: Right hand, effects: [Brawn +1 or Heart +1]}
      - {name: Lord of the harvest, effects: [choose Barn charms, Welcome +1]}
    mishaps:
      - {text: It is a long way down from a hayrick., effects: [roll Hurts]}
      - {text: A spoon goes missing and you are the newest., effects: [Welcome -1]}
      - {text: You drink the cream that was left out on the step., effects: [Owing +1]}
    events:
      - title: Somebody does the threshing
        text: Each morning half your work is done already. One night you look, and he is knee high, and has not a stitch on, and it is freezing.
        choices:
          - {label: Sew him a shirt, text: He dances off for good. You do your own threshing., effects: [Toil +1, "ally: A hob in a shirt"]}
          - {label: Take the credit, effects: [pennies +10, Fibbing +1, Owing +1]}
          - {label: Leave porridge and say nothing, requires: has Old lore, text: That is how it is done., effects: [Housekeeping +1, Luck +1]}
      - title: Three tasks
        text: Farmer Skint will pay your year's wages when you have emptied the pond with a sieve, counted the barley and fetched him the moon.
        choices:
          - label: Take him at his word
            check: {attribute: Wit, difficulty: tricky}
            success: {text: You wait for a frost. The moon comes in a bucket., effects: [Haggling +1, pennies +12]}
            failure: {text: You get as far as nine thousand and somebody speaks to you., effects: [Letters 0, "rival: Farmer Skint"]}
          - {label: Walk off with his pig, effects: [Beasts +1, "gear: A pig", "enemy: Farmer Skint"]}
      - title: Ahead of the rain
        text: The sky goes black with forty acres standing. You reap for a day and a night and a day, and the first drop falls on the shut barn door.
        effects: [Toil +1, Welcome +1]

events:
  - title: The long way home
    when: refused
    text: You cannot face the village yet, so you sit on a stile. An old woman on the other side asks whether you mean to eat all of that bread.
    choices:
      - {label: Give her half, effects: ["gear: A walnut, to be opened in great need"]}
      - {label: Ask what she will give for it, text: She says that you will go far and does not say where., effects: [Haggling +1]}
  - title: Somebody else got it
    when: refused
    text: The place goes to Perrin Applegarth, who is tall and gets everything. He is so nice about it that you could scream.
    effects: ["rival: Perrin Applegarth, who has no idea"]
  - title: Wetting the bargain
    when: accepted
    text: By custom a newcomer is carried round the pond on a hurdle, and then either stands everybody a drink or goes in.
    choices:
      - {label: Pay, requires: pennies >= 4, effects: [pennies -4, Welcome +1]}
      - {label: Go in, text: You come up holding something., effects: ["gear: A very old bronze cup"]}
  - title: The hard winter
    when: term
    text: The wolves come down, and then the things that the wolves were getting away from. The whole village moves into the church.
    choices:
      - {label: Keep the door, effects: [Arms +1 or Warding +1]}
      - {label: Keep the pot filled, effects: [Housekeeping +1 or Archery +1]}
      - {label: Keep the sick alive, requires: has Healing, effects: [Healing +1, Welcome +1]}
  - title: The stall at the end
    when: term
    text: There is one more stall at the fair than there was room for. The stallholder has just what you want, and there is no hurry about paying.
    choices:
      - {label: Buy a charm, effects: [choose Small charms, Owing +1]}
      - {label: Buy seven years' practice, effects: [any skill +1, any skill +1, Owing +2]}
      - {label: Turn your coat and warn the others, effects: [Welcome +1]}
  - title: Midsummer
    when: term
    text: You dance with the same person until the fire is out, and then you both walk home by the longest way there is.
    effects: [Courtesy +1 or Music +1, "write: Who was it, and how do things stand between you now?"]
  - title: A small favour
    when: term
    requires: Owing >= 1
    text: A magpie brings word that one of your debts can be settled tonight. You need only leave the churchyard gate off the latch.
    choices:
      - {label: Leave it, secret: true, text: One grave is empty in the morning. It had no name on it., effects: [Owing -1, "note: Let something out of the churchyard"]}
      - {label: Sit up against the gate, text: They admire spirit and charge for it., effects: [Warding +1, Owing +1]}
  - title: Asked to judge
    when: term
    requires: Welcome >= 3
    text: A swarm of bees has left one house for another, and taken the luck of the house with it. Both families agree to abide by what you say.
    gm_note: The bees can be asked. They left because nobody told them of a death, which nobody has told the village of either.
    open: true
  - title: The mill race
    when: term
    text: There is a shout, and a small red cap going round and round above the wheel. Under the water, somebody with long green hair is waiting.
    choices:
      - label: Dive
        check: {attribute: [Brawn, Knack], difficulty: tricky}
        success: {text: You come up with the child and a fistful of weed., effects: [Toil +1, Welcome +1]}
        failure: {text: The child is saved. You go through the wheel., effects: [roll Hurts, Welcome +1]}
      - {label: Ask her price, text: She says that she will think of something., effects: [Haggling +1, Welcome +1, Owing +1]}
  - title: A quiet few years
    when: term
    text: The hens lay, the roof holds and nobody is turned into anything. You will think of these years often, later on.
    effects: [any skill +1]
