complications:
  - name: Deep in Debt
    text: You owe more than a ship is worth. Name the lender; when you come into money, expect a call or offer them a favour instead.
  - name: Wanted
    text: There is a warrant for you in one system. Say what for and whether you did it, and remind the GM when your papers are checked.
  - name: Borrowed Name
    text: Your ID belongs to someone else. Decide what became of them, and play along when their friends and creditors find you.
  - name: Someone at Home
    text: A child, parent or old friend depends on you. Name them; their messages arrive at the worst times, and you always answer.
  - name: A Promise Kept
    text: You swore never to do one useful thing, such as lie, kill or leave someone behind. Speak up when the plan depends on it.
  - name: Old Rival
    text: Someone from your past wants whatever you want. Name them, and suggest that they got there first when a job looks too easy.
  - name: Missing Year
    text: You cannot remember one whole year. When a stranger seems to know you, ask the GM what they think you did.
  - name: Company Property
    text: >-
      A firm claims to own your body, or an important part of it. Name the firm, and the errands it asks for in place of taking you
      back.
  - name: Exile
    text: You may never land on your homeworld again. Say why, and what you would risk for news from anyone with the accent.
  - name: Famous for the Wrong Thing
    text: Everyone has seen the recording. Say what it shows; in a crowd, you may declare that someone recognises you, for good or ill.
  - name: Sole Survivor
    text: Your last ship was lost with everyone but you. Decide what you left out of the report, and whose family keeps asking.
  - name: The Signal
    text: You hear a voice in the lantern beacons that nobody else does. When you pass one, ask the GM what it wants this time.
weaknesses:
  - name: Short of Breath
    text: After a sprint, a climb or a fight, take -2 on Strength checks until you have sat down for ten minutes.
  - name: Low-Gravity Bones
    text: You grew up light. Lose 3 extra hit points whenever a fall or a crash hurts you.
  - name: Dazzled by Daylight
    text: In bright light, take -2 on Marksmanship and on Perception checks that rely on sight.
  - name: Hopeless Liar
    text: It shows all over you. Whenever you roll Deception, roll twice and keep the worse result.
  - name: Hot Temper
    text: When you are insulted in front of others, spend 2 focus points or answer in a way that makes things worse.
  - name: Dread of the Open
    text: Under an open sky or outside a hull, spend 2 focus points or take -2 on every check for the scene.
  - name: Space Sick
    text: For an hour after a launch or a loss of gravity, take -2 on Dexterity checks.
  - name: Thin-Walled Mind
    text: Other minds leak into yours. Take -4 on saves against psychic power, and lose 1 focus point on entering a crowd.
  - name: Faulty Part
    text: Name a limb, organ or implant. Once a session the GM may have it fail; spend 3 focus points or do without it for the scene.
  - name: Daily Dose
    text: You need a medicine or a special charge each day. If you miss it, take -2 on all saves until you get it.
  - name: Slow to Start
    text: When danger takes you by surprise, you act last and cannot spend a surge until you have acted.
  - name: Cannot Leave It Alone
    text: Faced with a sealed box, a locked door or an unmarked button, spend 2 focus points or try it.
languages:
  - name: Common
    text: The everyday speech of the Reach. Use it in any port, with anyone who has ever had to buy something.
    rarity: common
  - name: Dock Cant
    text: The quick slang of crews and cargo hands. Use it to ask what is really in the crate, and to be charged the local price.
    rarity: common
  - name: Suit Sign
    text: Broad hand signs made for thick gloves. Use it to talk in vacuum, in a din or in silence, as far as you can be seen.
    rarity: common
  - name: Relay Code
    text: The chirps that machines trade among themselves. Use it to ask a door, drone or android what it is doing and who told it to.
    rarity: common
  - name: Steading
    text: The slow speech of the farming worlds. Use it to be treated as a neighbour in places that distrust anyone off a ship.
    rarity: common
  - name: Oshuli
    text: The humming tongue of the Reach's most travelled aliens. Use it to haggle on their market ships, where Common costs extra.
    rarity: common
  - name: Charter Speech
    text: The stiff language of courts and old families. Use it to find the trap in a contract or to address a judge unaided.
    rarity: uncommon
  - name: Deep Knock
    text: A miners' code from Corrow Deep, beaten out on pipes. Use it to pass word through rock, hulls and cell walls.
    rarity: uncommon
  - name: Veshet Glow
    text: The colour speech of an ocean people. With a lamp and some filters, use it to talk under water or from ship to ship.
    rarity: uncommon
  - name: Slowship
    text: What the first settlers spoke. Use it to read the logs of old wrecks and to reassure anyone you thaw out.
    rarity: uncommon
  - name: Lantern Script
    text: The marks left by whoever built the oldest beacons. Use it to tell a control from a warning before you press it.
    rarity: rare
  - name: Undersong
    text: A language of shared feeling, known to a few psychics. Use it to trade simple ideas with a willing mind that has no words.
    rarity: rare
roles:
  - name: The Captain
    text: You decide when nobody else will. Ask each of the others what they think, then choose and take the blame.
  - name: The Conscience
    text: You remember who gets hurt. When a plan is nearly settled, ask who will pay for it.
  - name: The Fixer
    text: You know someone who knows someone. When the crew is stuck, suggest a deal and mention the catch later.
  - name: The Shield
    text: You stand between your friends and trouble. Go through the door first, and count heads on the way out.
  - name: The Newcomer
    text: All of this is new to you. Ask the question that the others are too proud to ask.
  - name: The Old Hand
    text: You have seen this go wrong before. Offer a short story about last time, with one useful detail in it.
  - name: The Spark
    text: You cannot bear waiting. When talk goes round in circles, do something that the others must keep up with.
  - name: The Doubter
    text: You look for the hole in everything. Say what could go wrong, then pack for it and come anyway.
  - name: The Seeker
    text: You are looking for a person, a place or an answer. Ask after it in every port.
  - name: The Heart
    text: You turn a crew into a household. After a hard scene, put the kettle on and ask someone how they are.
devices:
  - name: Shimmer Belt
    text: It throws up a skin of light just before a blow lands. Describe the flash when a shot misses you; you can dim it to sneak.
  - name: Stiffening Coat
    text: It hangs like wool and goes hard when struck. Wear it where open armour would cause offence.
  - name: Folding Shield
    text: A bracelet opens into a clear disc as wide as a table. Snap it out when you roll Guard, or to keep the rain off.
  - name: Guardian Moth
    text: A palm-sized drone darts into the path of shots. Give it a name, and describe its latest dent after each fight.
  - name: Blur Pin
    text: This brooch smears your outline a step to the left. Switch it on when shooting starts, and off before shaking hands.
  - name: Docker's Plates
    text: This scuffed loading armour was made for falling crates. It turns blows aside and looks at home on any work site.
  - name: Living Shawl
    text: A tame alien creature lies round your shoulders and bunches against blows. Feed it sugar, and say whom it dislikes.
  - name: Warding Beads
    text: They turn a stray thought into a small shove. Run them through your fingers, and describe a blade sliding wide.
