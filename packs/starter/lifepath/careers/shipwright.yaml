name: Shipwright
text: Build the hulls that other people trust with their lives.
story: As a shipwright you live at the Kettle, where the hammering comes up through your bed.
application: {attribute: [Wits, Strength], difficulty: 11}
entry: [Mechanics 0, Engineering 0, Zero-G 0]
ranks:
  - Apprentice
  - {name: Wright, effects: [Mechanics 1]}
  - {name: Chargehand, effects: ["gear: A set of tools that you made yourself"]}
  - {name: Slip Boss, effects: [Leadership 1]}
  - {name: Master Wright, effects: [Engineering +1]}
  - {name: Yardmaster, effects: [Social Standing +1]}
mishaps:
  - text: A hull plate drifts home at walking pace, with your hand in the way. It weighs eleven tonnes, and you are done with the yards.
    effects: [Agility -1]
  - text: The ferry Marigold splits along a seam that bears your stamp. You were off sick that day, but cannot prove who borrowed it.
    effects: [Social Standing -1, "enemy: Whoever used your stamp on the Marigold"]
  - text: The Navy cancels six frigates, and the yard cancels you. The notice reaches you outside, halfway along a weld.
    effects: [credits +500]
  - text: You stay in a hot reactor space to close a valve that a trainee left open. Your badge shows a lifetime's dose.
    effects: [Strength -1, "ally: Wen Tolliver, the trainee whom you never named"]
  - text: Your tether parts and you fall round the Kettle for fourteen hours. Afterwards you cannot face that particular airlock.
    effects: [Zero-G 1, "note: Checks every clip three times"]
  - text: You tell a customer, truthfully, what the yard has left out of his ship. No slip in the Kettle will hire you now.
    effects: ["rival: Corvin Slade, the yard's head of sales", "contact: A grateful freighter owner"]
events:
  - title: A bucket of vacuum
    when: accepted
    requires: not served Shipwright
    text: >-
      You have hardly signed on at Slip Nine when Chargehand Moss sends you to the stores for a bucket of vacuum. The whole gang has
      stopped work to watch you go.
    choices:
      - label: Bring her one
        story: You set out to bring her one.
        check: {attribute: Wits, difficulty: 11}
        success:
          text: You weld a lid on a bucket, pump it down and ask her to sign for it. It still hangs in the canteen.
          effects: [Mechanics +1]
        failure:
          text: The bucket implodes in front of two hundred people.
          effects: ["note: Known throughout the Kettle as Bucket"]
      - label: Spend the shift chatting in the stores
        text: You are docked a day's pay. The storeman has met forty years of apprentices, and likes the ones who sit down.
        effects: [credits -200, "contact: Ambrose Finn, storeman at the Kettle"]
  - title: The first rivet
    when: accepted
    text: >-
      Everyone taken on at the Kettle is walked out along the slip, in silence, to put one rivet in whatever is building. Yours goes
      into a hospital ship, somewhere under the children's ward. The riveter looks at it for some time, and leaves it in.
    effects: [Mechanics 1, "note: Has one rivet in the hospital ship Clemency"]
  - title: Three suits on the rack
    when: accepted
    text: >-
      The yard has three suits left in your size. One is new, one is more patch than suit, and one is in perfect order but for a
      name that has been scraped off. The storeman watches you with no expression at all.
    choices:
      - label: Take the new one
        story: You take the new one.
        secret: true
        text: Nobody has ever tested it. You find fourteen faults, one at a time, outside.
        effects: [Zero-G +1]
      - label: Take the patched one
        story: You take the patched one.
        secret: true
        text: Every patch is a lesson, and the woman who sewed them comes over to explain each.
        effects: ["ally: Greta Voll, the oldest hand on the slips"]
      - label: Take the one with no name
        story: You take the one with no name.
        secret: true
        text: It never gives any trouble. Sometimes its radio breathes when you do not.
        effects: ["gear: A vacc suit with the name scraped off"]
  - title: Your test piece, stolen
    when: refused
    requires: not served Shipwright
    text: >-
      The guild fails your test piece, a valve you could swear was perfect. On the way out you see it in the prize cabinet,
      labelled with the name of the examiner's nephew.
    choices:
      - label: Make a scene
        text: It changes nothing, but a woman from a back-street repair dock hears you, and offers some evening work.
        effects: [Mechanics 1, "rival: Jory Stroud, who won a prize with your valve"]
      - label: Have a quiet word with the examiner
        text: Without looking at you, he finds that the guild owes you a large refund.
        effects: [credits +900]
  - title: Kettles at the Kettle
    when: refused
    text: >-
      The yards have no place for you, so you set up a stall at the gate and mend what the wrights bring from home. It is toys,
      mostly. One foreman brings the same clockwork duck every month, and you come to understand that there is no longer a child.
    effects: [Mechanics 1, "ally: Foreman Idris Kell, who owns a clockwork duck"]
  - title: A ship in the back yard
    when: refused
    text: >-
      Your landlady, Mrs Prewitt, says that the guild turned her down too, and takes you behind the wash-house. She has been
      building a ship there for thirty years. It needs only a drive, and someone to lift it in.
    choices:
      - label: Do the lifting
        story: You spend the year doing the lifting.
        check: {attribute: Strength, difficulty: 14}
        success:
          text: The ship never flies, but you can now carry a stove upstairs.
          effects: [Strength +1]
        failure:
          text: You drop the drive through the wash-house, and learn about pulleys.
          effects: [Rigging 1]
      - label: Check her drawings
        story: You ask to check her drawings.
        secret: true
        text: They are better than the guild's. She lets you keep a copy.
        effects: [Engineering 1, "gear: Mrs Prewitt's drawings for a small, perfect ship"]
      - label: Sell tickets to see it
        text: People come to laugh, and pay well. She puts up your rent.
        effects: [credits +900, "rival: Mrs Prewitt, who is building a ship"]
  - title: Seam forty-one
    text: >-
      The liner Gloriana launches tomorrow, and every hand gets a bonus if she goes on time. Your scan of seam forty-one shows a shadow
      the size of an eyelash. It is probably the scanner.
    gm_note: If the seam was passed, the Gloriana is still in service, and the party may one day hold tickets.
    choices:
      - label: Stop the launch
        text: It is a crack. Six hundred people lose their bonus, and only the insurer thanks you.
        effects: [Sensors +1, "rival: Slip Boss Garrity, who had already spent the bonus"]
      - label: Reweld it alone overnight
        story: You stay behind to reweld it alone.
        check: {attribute: Agility, skill: Mechanics, difficulty: 13}
        success:
          text: You finish as the band is tuning up. The yardmaster sees the burns on your gloves and works it out.
          effects: [promotion]
        failure:
          text: Morning finds you beside a four-metre hole in a liner, holding a torch.
          effects: [leave career]
      - label: Stamp it
        story: You stamp it.
        text: She launches beautifully. From then on you read the shipping casualties every morning.
        effects: [credits +1500, "note: Passed seam forty-one of the Gloriana"]
  - title: Cold torches at the Kettle
    text: >-
      After the third death from reconditioned suits, the yards put down their torches. Nine weeks in, the strike fund is empty
      and the owners are offering triple pay. Your friend Oona Brack asks you to speak at tonight's meeting.
    choices:
      - label: Ask them for one more week
        story: You stand up, and ask for one more week.
        check: {attribute: Charisma, difficulty: 13}
        success:
          text: You only read out the three names. The owners give way on the fifth day.
          effects: [Leadership +1]
        failure:
          text: They listen, and go back to work. Oona shares her last tin of beans with you.
          effects: [credits -1000, "ally: Oona Brack of the Wrights' Union"]
      - label: Go back in
        story: You go back to work.
        text: You are issued a brand-new suit. Nobody will check its seals for you.
        effects: [credits +2000, "enemy: Oona Brack of the Wrights' Union"]
      - label: Mend the suits yourself
        story: You set up a bench on the picket line, and start mending the suits.
        text: It settles nothing, but when the yards go back, nobody else dies.
        effects: [Mechanics +1]
  - title: Names inside the keel
    text: >-
      Refitting a nameless ore barge, you lift a plate and find the builders' signatures, as custom requires. Third down is the woman
      who taught you, aged sixteen, beside a truly dreadful weld. You take a picture to her at Saint Odile, and she laughs until the
      nurse comes.
    effects: ["gear: Hesper Dunn's own torch, left to you that winter", Mechanics 1]
  - title: A yacht with a waterfall
    text: >-
      Lady Perpetua Voss wants a waterfall in her yacht, and wants it to keep falling when the gravity is off. Two designers have
      told her that this is impossible. Both now work in Corrow Deep.
    choices:
      - label: Build it
        story: You say that you will build it.
        check: {attribute: Wits, skill: Engineering, difficulty: 14}
        success:
          text: It takes ninety hidden fans and is the best thing you have ever made. She glances at it twice.
          effects: [Engineering +1, credits +1000]
        failure:
          text: At the unveiling, four tonnes of water cross the saloon in one piece, with the carp still inside.
          effects: ["enemy: Lady Perpetua Voss"]
      - label: Mention that her sister has ordered one
        text: She cancels it at once, as vulgar. You lose the commission but learn how Meridian works.
        effects: [Etiquette 1]
  - title: Seam forty-one comes home
    requires: has Seam forty-one
    text: >-
      The liner Gloriana limps in after a collision that should have broken her in two. You go out alone, before the shift, and run
      your glove along seam forty-one. Everything round it has torn, and you stay there until you understand exactly why it has not.
    effects: [Engineering +1, "check Wits 14+: Wits +1"]
  - title: Knocking in the double hull
    open: true
    text: >-
      On the night before a launch you hear knocking from inside the double hull, which was welded shut five weeks ago. Every hand
      is accounted for. You knock twice, to be sure, and it knocks twice.
    gm_note: >-
      It might be a stowaway, a lost robot or something that came in with the ore. Cutting in is Wits and Mechanics 12, and delays
      the launch. Ask whom the character tells.
assignments:
  - name: Hull Gang
    text: Swing the plates and close the seams, out on the slips.
    story: You swing plates with a hull gang, out on the slips.
    training: [Zero-G +1, Rigging +1, Mechanics +1, Athletics +1, Strength +1]
    risk: {attribute: Agility, skill: Zero-G, difficulty: 6}
    promotion: {attribute: [Strength, Charisma], difficulty: 12}
    events:
      - title: Tam comes unclipped
        text: >-
          The radiation siren goes, giving you eight minutes to reach shelter. Apprentice Tam Reyes grabs for the wrong line and sails
          gently off the end of the slip. He is apologising over the open channel.
        choices:
          - label: Jump after him
            story: You jump after him.
            check: {attribute: Agility, skill: Zero-G, difficulty: 12}
            success:
              text: You catch his boot at the very end of your tether, and are inside with seconds to spare.
              effects: [Zero-G +1, "ally: Tam Reyes, hull hand"]
            failure:
              text: You reach him on the third try. You spend the next months in neighbouring beds.
              effects: [Strength -1, "ally: Tam Reyes, hull hand"]
          - label: Let go your load and swing the crane
            text: He catches the hook. A bow section falls into the gas giant, and some of it comes out of your wages.
            effects: [Rigging +1, credits -1000]
      - title: Tenants of Hull 212
        text: >-
          Hull 212 has stood unfinished since its buyer went bankrupt, and you are sent to open it to vacuum before work resumes.
          In the aft tank you find thirty people, a bean patch and a school.
        choices:
          - label: Report a fault that takes a year to fix
            text: You invent a condition called frame creep. It is now in the textbooks.
            effects: [Deception +1]
          - label: Make an old tank airtight for them
            text: It costs all your rest days and a lot of steel. The children name a corridor after you.
            effects: [credits -600, "ally: Nadia Sorrel, teacher to the tank people"]
          - label: Call yard security
            text: They are put on the next ore boat, and the yard pays you for the time saved.
            effects: [credits +1000]
  - name: Drive Shop
    text: Design the engines, then ride along on the first test.
    story: In the drive shop you build engines, and ride along on the first test.
    training: [Engineering +1, Computers +1, Science +1, Pilot +1, Education +1]
    risk: {attribute: Wits, skill: Engineering, difficulty: 6}
    promotion: {attribute: Education, difficulty: 12}
    events:
      - title: The builder rides first
        text: >-
          By Kettle custom, whoever tunes a drive sits next to it on trials. At nine-tenths power the courier Swift Answer begins to
          sing a note that you have never heard before. The buyer, on the intercom, asks for the last tenth.
        choices:
          - label: Tune it by ear as it climbs
            check: {attribute: Wits, skill: Engineering, difficulty: 13}
            success:
              text: The note drops to a purr, and she sets a record that still stands.
              effects: [Engineering +1, credits +500]
            failure:
              text: You eject the core just in time. You can hear that note now in any quiet room.
              effects: ["note: Deaf in the left ear, but for one note"]
          - label: Pull the cut-off
            text: The yard fines you for the lost sale. The test pilot, who has three children, takes you up on her days off.
            effects: [Pilot 1, credits -400]
      - title: Sketched on a napkin
        text: >-
          Over canteen noodles you draw a fuel injector with half the usual parts. Your contract gives the yard everything you invent on
          its premises. The noodle stall, you happen to know, is on wheels.
        choices:
          - label: Claim the patent yourself
            story: You file for the patent in your own name.
            check: {attribute: [Wits, Education], difficulty: 14}
            success:
              text: The court finds that your stool was forty centimetres into the public corridor.
              effects: [credits +3000, Law 0]
            failure:
              text: The yard's lawyers buy the stall, and the witness who runs it.
              effects: [credits -800, Law 0]
          - label: Give it to the chief designer
            text: It is known everywhere as the Maddox injector. Maddox has the grace to see you right.
            effects: [promotion]
  - name: Breaker
    text: Take dead ships apart, and find out what killed them.
    story: You take dead ships apart in the breaker's yard, and find out what killed them.
    training: [Mechanics +1, Heavy Weapons +1, Investigation +1, Trade +1, Sensors +1]
    risk: {attribute: Wits, skill: Mechanics, difficulty: 8}
    promotion: {attribute: [Wits, Strength], difficulty: 11}
    events:
      - title: Holes from the wrong side
        text: >-
          The transport Amity was lost to raiders with all hands, and there is a monument to say so. Cutting up her stern, you dig
          out a shell with a Navy serial number. The order to melt her down is marked urgent.
        gm_note: The Amity's escort fired on her by mistake. Its captain is now an admiral, and gives the speech at the monument.
        choices:
          - label: Trace the number
            secret: true
            text: It was issued to her own escort. The day after you learn this, your locker is very neatly searched.
            effects: [Investigation +1, "gear: A shell fragment from the Amity", "enemy: Somebody on Admiral Roake's staff"]
          - label: Feed it to the furnace
            text: The Navy pays a bonus for promptness. You take a different way home, which avoids the monument.
            effects: [credits +1200]
      - title: The tug that says goodnight
        text: >-
          The harbour tug Dorcas is ninety years old, and her computer still wishes each of the cutting crew goodnight by name. On the
          last shift she asks whether the refit is going well. Her core is next on your list.
        choices:
          - label: Copy her out before the power goes
            story: You try to copy her out before the power goes.
            check: {attribute: Wits, difficulty: 12}
            success:
              text: She fits in a lunch tin, and has views on how everybody docks.
              effects: [Computers 1, "gear: Dorcas, a tug's computer in a lunch tin"]
            failure:
              text: All that you save is the list of names. It is four thousand long, and yours is the last.
              effects: ["note: Says goodnight to ships"]
          - label: Tell her it is going very well
            story: You tell her that it is going very well.
            text: She is pleased, and talks you through the shutdown herself, so that you get it right.
            effects: [Computers 1]
      - title: The admiral comes to the yard
        requires: has Holes from the wrong side
        text: >-
          Admiral Roake visits the breaker's yard alone, out of uniform, and asks for whoever cut up the Amity. He commanded her
          escort. He wants to know whether it would have been quick, in the stern.
        choices:
          - label: Tell him the truth
            story: You tell him what you found in the stern.
            text: He thanks you. At the next memorial he puts down his speech and says what happened.
            effects: [Leadership +1, "contact: Roake, once an admiral"]
          - label: Say that it was quick
            text: He knows that you are lying, and grips your hand.
            effects: [Deception +1]
          - label: Name your price
            story: You name your price.
            secret: true
            text: He pays it with something like relief. His staff are less forgiving.
            effects: [credits +2500, "enemy: Admiral Roake's flag captain"]
