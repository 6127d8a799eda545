name: Navy
text: Forty worlds to guard, and ships enough for twelve.
story: You belong to the Navy now, which has forty worlds to guard and ships enough for twelve.
application: {attribute: [Wits, Education], difficulty: 11}
entry: [Zero-G 0, Gunnery 0, Mechanics 0]
ranks:
  - Starhand
  - {name: Petty Officer, effects: [Zero-G 1]}
  - {name: Lieutenant, effects: [Leadership 1]}
  - {name: Commander, effects: [Tactics 1]}
  - {name: Captain, effects: [Social Standing +1]}
  - {name: Commodore, effects: [Leadership +1]}
mishaps:
  - text: A pebble from Harrow Shoal goes through three decks and your hip. The Navy patches the decks first, and then puts you ashore.
    effects: [Agility -1]
  - text: Your frigate rams a beacon on a quiet watch. The inquiry needs a name, and yours is the one with no admirals attached.
    effects: ["enemy: Captain Ysolde Marrack, who was asleep and swore otherwise"]
  - text: The Assembly sells your ship for scrap while you are on leave. Your kit goes with her.
    effects: [credits +500, "note: Still gets letters from the breaker's yard about a locker"]
  - text: You spend twenty-six days in a lifeboat stocked for ten. You pass every test afterwards except walking back aboard.
    effects: [Survival 1, "note: Counts the rations on every ship before unpacking"]
  - text: >-
      You sign the lower deck's petition about the air filters. Someone has arranged the names alphabetically, and it is called
      mutiny.
    effects: [Social Standing -1, "ally: Stoker Benno Zwick, who signed last and kept his job"]
  - text: You hold a shutter closed on a reactor leak for four minutes. The medal arrives in the same envelope as the discharge.
    effects: [Strength -1, "gear: The Beacon Cross, still in its envelope"]
events:
  - title: Oath on the old keel
    when: accepted
    requires: not served Navy
    text: >-
      Recruits swear with a bare hand on the keel of the first ship to reach the Kettle, which is kept as cold as the day she was
      found. The boy beside you, Anselm Roe, has held on too long and is stuck. The admiral is six recruits away.
    choices:
      - label: Break ranks and free him
        story: You break ranks to free him.
        text: You use the admiral's tea. It will cost you a month's pay, and Roe never forgets it.
        effects: [credits -200, "ally: Anselm Roe, a naval officer with no fingerprints on one hand"]
      - label: Keep your eyes to the front
        story: You keep your eyes to the front.
        text: You are commended for your bearing. Roe is called Limpet for the rest of his career and knows who stood beside him.
        effects: [Etiquette 1, "rival: Anselm 'Limpet' Roe"]
  - title: Kit for one, assorted
    when: accepted
    requires: not served Navy
    text: >-
      The Navy's stores issue you two left boots, a sword knot and a manual for a gun that was scrapped eighty years ago. It takes
      you nine swaps across four ships to get dressed. By then half the fleet knows your name, and the other half has your socks.
    effects: [Trade 1 or Streetwise 1, "contact: Storekeeper Bunce, who can get anything but boots"]
  - title: The empty hammock
    when: accepted
    text: >-
      The receiving ship is crammed, yet one hammock by the aft lock hangs empty, and nobody will say why. It is given to you. At
      three in the morning it is warm on the side where you have not been lying.
    gm_note: A stoker was shut in that lock as a joke. Three of the jokers are now officers.
    choices:
      - label: Lie still and listen
        story: You lie still and listen.
        secret: true
        text: Something taps three names on the hull, from outside, over and over. You write them down.
        effects: ["gear: Three names, tapped on a hull at night"]
      - label: Ask the oldest hand aboard
        check: {attribute: Charisma, difficulty: 11}
        success:
          text: She tells you about the stoker, and makes you promise never to tell an officer.
          effects: [Investigation 1, "contact: Old Marl, who remembers the aft lock"]
        failure:
          text: The mess goes silent, and stays so for a month.
          effects: ["note: Asked about the aft lock, and was not forgiven"]
      - label: Sleep in a gun turret
        story: You take your blanket to a gun turret.
        text: It is freezing, and the only thing to read is the drill card.
        effects: [Gunnery 1]
  - title: Two centimetres too tall
    when: refused
    requires: not served Navy
    text: >-
      The recruiting office at Pell's Landing finds you too tall for the bunks, having found the last applicant too short for the
      ladders. Outside, a tug skipper called Mag Duffy waits with a flask. She gets all her crews this way.
    choices:
      - label: Work the year on her tug
        story: You give her the year.
        text: You haul warships in and out of dock for no pay worth mentioning. The bunk is enormous.
        effects: [Rigging 1]
      - label: Appeal against the tape measure
        check: {attribute: Education, difficulty: 12}
        success:
          text: You prove that it has shrunk. The intake has sailed by then, but the Navy pays you to stop writing.
          effects: [credits +900]
        failure:
          text: The board measures you again, at your expense, and finds that you have grown.
          effects: [credits -200]
  - title: Watching the fleet go out
    when: refused
    text: >-
      You are still on the dock with the letter when the squadron leaves without you. An old woman beside you names each ship by its
      drive flame, and then one more, which has not sailed for thirty years. You come back most evenings, and she teaches you the
      rest.
    effects: [Sensors 1, "contact: Widow Ansty, who watches the ships"]
  - title: A berth for a consideration
    when: refused
    text: >-
      The clerk who stamps your refusal mentions that these things can be looked at again, for about a month's wages. Behind you, a
      farm boy is already counting out coins. You have seen the list, and you know that it is full.
    choices:
      - label: Warn the boy
        story: You tell the boy to put his money away.
        text: He buys you a pie with some of it, and gets in honestly next year.
        effects: ["ally: Perrin Oakes, a naval rating"]
      - label: Gather proof against the clerk
        story: You set about gathering proof.
        check: {attribute: Wits, difficulty: 12}
        success:
          text: It takes a dozen receipts. The Navy thanks you, and does not reconsider.
          effects: [Investigation +1]
        failure:
          text: The clerk's version is on better paper than yours.
          effects: ["enemy: Clerk Sabin of the recruiting office"]
      - label: Ask for a share
        story: You ask the clerk for a share.
        secret: true
        text: All year you stand in the queue and say that it worked for you.
        effects: [credits +1200, "note: Sold places in the Navy that did not exist"]
  - title: The blockade of Tarn
    text: >-
      Tarn is behind with its taxes, and your squadron is there to see that nothing lands until it pays. In the ninth week of
      winter you spot a small ship creeping in with her drive cold. Her manifest, sent to you alone by lamp, says insulin.
    gm_note: Half of the cargo was insulin. The other half was rifles, and they have not been used yet.
    choices:
      - label: Report her
        story: You report her.
        text: She is taken without a shot and your share of the prize is handsome. You avoid the news from Tarn that spring.
        effects: [credits +2000, "enemy: Sunniva Holt, blockade runner"]
      - label: Log her as ice
        story: You log her as ice.
        check: {attribute: Charisma, skill: Deception, difficulty: 10}
        success:
          text: The officer of the watch remarks that ice seldom brakes, looks at you, and initials the log.
          effects: [Deception 1, "ally: Sunniva Holt, blockade runner"]
        failure:
          text: She gets down safely. You get a hearing that lasts eleven minutes.
          effects: [leave career, "ally: Sunniva Holt, blockade runner"]
  - title: Lieutenant Biscuit's back pay
    text: >-
      Through a clerical error, the ship's cat of the Patient Margaret has been drawing an officer's pay for seven years, and the
      mess has been drinking it. Now an auditor is coming from Meridian. She particularly wishes to meet the officer with the
      spotless record.
    choices:
      - label: Attend the interview as Lieutenant Biscuit
        check: {attribute: Charisma, difficulty: 13}
        success:
          text: You are modest and well informed. The cat is promoted, and the mess cuts you in.
          effects: [Performance 1, credits +600]
        failure:
          text: All goes well until the cat walks in wearing the name tag. The mess repays every credit.
          effects: [credits -800]
      - label: Tell the auditor the truth
        text: She has to sit down. The cat is honourably discharged into your care, and nobody passes you the salt for a year.
        effects: ["gear: Lieutenant Biscuit (retired), a cat", "rival: Purser Odo Flake"]
  - title: Mail for the Halcyon
    text: >-
      The cruiser Halcyon has been missing for three years, but until she is declared lost her post must be carried. It falls to
      you to stow it. One girl on Corrow Deep writes to her father every week, and you can see her handwriting growing up.
    gm_note: Someone has recently begun collecting the Halcyon's post from a drop at the last beacon.
    effects: ["contact: Pia Lindqvist of Corrow Deep, to whom you finally wrote back"]
  - title: Captain Orrery's long night
    text: >-
      Captain Orrery is the best officer that you have sailed with, and tonight she has twice asked for an officer who died ten
      years ago. The ship enters Harrow Shoal in the morning. Only you and her steward have noticed.
    choices:
      - label: Go to the surgeon
        story: You report it to the surgeon.
        text: She is relieved before breakfast, and you are moved up to fill the gap that opens below her. Her son calls it ambition.
        effects: [promotion, "enemy: Commander Lucan Orrery, the captain's son"]
      - label: Stand at her elbow for one last passage
        story: You stand at her elbow for one last passage.
        text: You murmur each order and she gives it beautifully. She retires with her name intact, and you do not sleep for five days.
        effects: [Leadership +1, "note: Once risked three hundred lives for one old woman's pride"]
      - label: Take her watches as well as your own
        story: You quietly take her watches as well as your own.
        check: {attribute: Wits, difficulty: 13}
        success:
          text: You carry the whole ship in your head until she retires, and the room that it took stays yours.
          effects: [Wits +1]
        failure:
          text: You fall asleep at the plot, and she is the one who covers for you.
          effects: ["contact: Captain Orrery, on her good days"]
  - title: Roe signs the orders
    requires: has "Anselm 'Limpet' Roe"
    text: >-
      The new clerk in charge of postings has no fingerprints on one hand. Anselm Roe remembers who kept their eyes to the front at
      the old keel. You spend a winter on an ice picket, outside, chipping the aerials, and it is the making of you.
    effects: [Zero-G +1, "check Strength 12+: Strength +1"]
  - title: Drinks with the other side
    open: true
    text: >-
      At a neutral port you find yourself sharing a table with the gunner of a raider that killed eight of your shipmates. She has
      recognised your cap band. She pushes the bottle across, and says that she has always wanted to ask someone about that day.
    gm_note: >-
      She was told that the ship was a decoy with nobody aboard. Let them talk. She may end as a contact or an enemy, and Charisma
      12 gets the name of whoever told her.
assignments:
  - name: Bridge
    text: Stand the watches, plot the course and answer for both.
    story: Your watches are on the bridge, where every mistake has an audience.
    training: [Navigation +1, Sensors +1, Leadership +1, Tactics +1, Etiquette +1]
    risk: {attribute: Wits, difficulty: 5}
    promotion: {attribute: [Education, Social Standing], difficulty: 12}
    events:
      - title: One beacon too many
        text: >-
          On the run to Saint Odile there are nineteen beacons, and you have just counted twenty. The new one has the right signal
          and lies a little off the lane. A hospital transport six hours ahead is already turning towards it.
        gm_note: The false beacon was built from Navy stores, and the serial numbers lead to a serving officer.
        choices:
          - label: Cut the corner by dead reckoning
            check: {attribute: Wits, skill: Navigation, difficulty: 13}
            success:
              text: You arrive before the transport, which is a great surprise to the wreckers.
              effects: [Navigation +1, credits +500]
            failure:
              text: You arrive in time to collect the lifeboats. There are fewer than there should be.
              effects: ["note: Can recite the passenger list of the transport Good Intent"]
          - label: Jam every beacon in range
            text: The transport stops dead, safe. So does all trade on the lane for nine days, and someone adds up the cost.
            effects: [Sensors +1, "enemy: The Odile Lane Underwriters"]
      - title: Thirty-one guns for the Margrave
        text: >-
          The Margrave of Little Sabine owns one moonlet and will not sell you water without a salute of thirty-one guns.
          Regulations allow him five. The captain has gone to lie down and left the matter with you.
        choices:
          - label: Fire all thirty-one
            story: You fire all thirty-one.
            text: He weeps, fills your tanks and makes you a knight. The Navy bills you for twenty-six rounds.
            effects: [credits -500, "ally: The Margrave of Little Sabine"]
          - label: Fire five and find water elsewhere
            story: You fire five, and leave with dry tanks.
            text: You track down a comet in twelve days. Nobody has washed, and it tastes of struck matches.
            effects: [Navigation +1, "rival: The Margrave of Little Sabine, technically at war with you"]
      - title: The Margrave mobilises
        requires: has Thirty-one guns for the Margrave
        text: >-
          The Margrave of Little Sabine, who has never forgotten the matter of his salute, has bought a warship. It is coming
          straight at you, very slowly, and it is on fire. He signals that he does not require assistance.
        choices:
          - label: Surrender to him, and board to sign
            story: You surrender, and go across with forty firefighters to sign the terms.
            text: He is a generous victor. The Navy prefers not to record the engagement.
            effects: [Etiquette +1, "gear: A treaty of surrender to Little Sabine"]
          - label: Lay your ship alongside
            story: You try to lay your ship alongside.
            check: {attribute: Wits, skill: Navigation, difficulty: 13}
            success:
              text: You take off all nine of his navy without scraping the paint.
              effects: [Pilot +1]
            failure:
              text: You save the crew and lose your own port boats.
              effects: ["rival: The dockyard superintendent at the Kettle"]
          - label: Shoot away the burning part
            story: You have the burning part shot away.
            text: It is most of the ship. He counts the guns, and for once is satisfied.
            effects: [Gunnery +1]
  - name: Engine Room
    text: Keep a ship older than the admiral breathing.
    story: You go below to the engine room, and learn to sleep through any noise but a new one.
    training: [Engineering +1, Mechanics +1, Computers +1, Zero-G +1, Rigging +1]
    risk: {attribute: Wits, skill: Mechanics, difficulty: 6}
    promotion: {attribute: [Wits, Education], difficulty: 12}
    events:
      - title: Fire behind frame sixty
        text: >-
          The coolant gallery is burning and the bridge has ordered you to open it to space. Artificer Nkemelu is still in there,
          tapping her name on a pipe. You reckon that the bulkhead will hold for ninety seconds.
        choices:
          - label: Go in for her
            story: You go in for her.
            check: {attribute: [Strength, Agility], difficulty: 12}
            success:
              text: It takes eighty-four. She complains for years that you left her good spanner behind.
              effects: [Athletics 1, "ally: Artificer Joy Nkemelu"]
            failure:
              text: You get her out, but you breathe in on the way. Stairs are never the same again.
              effects: [Strength -1, "ally: Artificer Joy Nkemelu"]
          - label: Pull the lever
            story: You pull the lever.
            text: The ship is saved and the inquiry praises you. You spend your nights designing a gallery with two doors.
            effects: [Engineering +1, "note: Cannot bear the sound of knocking pipes"]
      - title: The chief's unlisted pipe
        text: >-
          Chief Gannet retires to Tarn and leaves you one piece of advice, which is never to touch the green pipe. It is on no
          drawing, it is warm, and it gurgles on Thursdays. The ship is due for inspection at the Kettle.
        choices:
          - label: Follow it to the end
            story: You follow the pipe.
            secret: true
            text: It leads through four decks to the finest still in the fleet. You inherit the customers.
            effects: [credits +1200, "contact: Chief Gannet, who expects a bottle a year"]
          - label: Take it out
            secret: true
            text: >-
              It fed a still, which had somehow become part of the reactor cooling. You learn a great deal in the next forty
              minutes.
            effects: [Engineering +1]
          - label: Hide it from the inspectors
            story: You crawl its whole length with a pot of grey paint.
            check: {attribute: Agility, difficulty: 12}
            success:
              text: It takes a month, in spaces meant for cats. You never do learn what it is for.
              effects: [Agility +1]
            failure:
              text: You stick fast, and are inspected along with it.
              effects: ["note: Is listed as a fitting in one Navy inventory"]
  - name: Picket Boats
    text: Two seats, one gun and a long way back to the carrier.
    story: You fly picket boats, with one gun and a long way back to the carrier.
    training: [Pilot +1, Gunnery +1, Sensors +1, Stealth +1, Agility +1]
    risk: {attribute: Agility, skill: Gunnery, difficulty: 8}
    promotion: {attribute: Agility, difficulty: 11}
    events:
      - title: Fuel for one boat
        text: >-
          After a skirmish off Harrow Shoal, your wingmate Dace Okoro is tumbling outward with dry tanks. You have the fuel to get
          home, or to reach him. He is on the radio being very reasonable about it.
        choices:
          - label: Catch him and swing round a moon for home
            story: You go after him, meaning to swing round a moon for home.
            check: {attribute: Agility, skill: Pilot, difficulty: 14}
            success:
              text: You coast into the hangar with both boats locked together. The manoeuvre is now both taught and forbidden.
              effects: [Pilot +1, "ally: Dace Okoro, picket pilot"]
            failure:
              text: You catch him and miss the moon. An ore barge finds you both in emergency cold sleep a year later.
              effects: [age +1, "ally: Dace Okoro, picket pilot"]
          - label: Fix his course and go for help
            text: Your plot is perfect, and the tender reaches him two hours after his air runs out. He has left you his jacket.
            effects: [Sensors +1, "gear: Dace Okoro's flying jacket"]
      - title: A yacht running silent
        text: >-
          An unlit ship crosses your picket line on a straight course for the fuel depot at the Kettle, answering nothing. Control
          clears you to fire. Through the sight you can see that someone has stuck paper stars on a porthole.
        gm_note: The yacht was aimed at the depot on purpose, by someone who stood to inherit from the family aboard.
        choices:
          - label: Shoot off her drive
            story: You aim for her drive.
            secret: true
            text: The shot is clean. Aboard are a drugged family, all alive, and an autopilot with its switch welded over.
            effects: [Gunnery +1, "enemy: Whoever welded the autopilot of the yacht Marigold"]
          - label: Put your boat against her hull and push
            secret: true
            text: >-
              She misses the depot by a street's width, and your boat is scrap. The family wakes two days later, drugged and
              grateful.
            effects: [credits -400, "ally: Thessaly Crewe, shipowner and mother of three"]
