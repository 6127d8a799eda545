name: Free Trader
text: One old ship, one large mortgage and forty worlds to sell to.
application: {attribute: [Charisma, Wits], difficulty: 10}
entry: [Trade 0, Pilot 0, Rigging 0]
ranks:
  - Deckhand
  - {name: Shareholder, effects: [credits +1000]}
  - {name: Second Mate, effects: [Trade 1]}
  - {name: First Mate, effects: [Leadership 1]}
  - {name: Skipper, effects: ["contact: A patient lender at the Beacon Mutual"]}
  - {name: Owner, effects: [Social Standing +1]}
mishaps:
  - text: The bank takes the ship while you are ashore buying onions. You live out of your pockets at Pell's Landing for a season.
    effects: [Streetwise 1, credits -1000]
  - text: Nine tonnes of floor tiles break loose during a burn. You stop one crate of them with your hip.
    effects: [Agility -1]
  - text: Customs open a bulkhead that you had always taken for a bulkhead. Your signature is on the manifest.
    effects: [Social Standing -1, Law 0]
  - text: Your partner goes ahead to Low Vesper with the year's takings, to arrange things. You later get a postcard.
    effects: [credits -1500, "enemy: Dov Renner, who spent your share"]
  - text: Raiders in Harrow Shoal take the cargo, then the drive. You eke out the air for thirty-three days.
    effects: [Strength -1, Survival 1]
  - text: The Castellan Line runs your route at a loss until you are gone, then doubles its rates.
    effects: ["rival: Imre Castellan, who cannot remember your ship's name"]
events:
  - title: The dead cook's share
    when: accepted
    text: >-
      You sign aboard the Reasonable Offer and are given the bunk of a cook who died last month. Sewn into the mattress are
      eight hundred credits and a child's drawing of the ship, with an address on Tarn.
    choices:
      - label: Send it all to Tarn
        text: A year later another drawing arrives. Someone has added you at a porthole.
        effects: ["ally: The Okafor family of Tarn, who keep a bed for you"]
      - label: Send only the drawing
        text: The money buys good boots and leaves plenty over. You never do sleep well in that bunk.
        effects: [credits +800, "note: Finds reasons to stay aboard at Tarn"]
  - title: Left holding the umbrellas
    when: refused
    text: >-
      Skipper Bel Adeyemi has no berth for you, but pays for your trial week in unsold stock. You are left on the dock at Corrow Deep,
      two kilometres underground, with three hundred umbrellas.
    choices:
      - label: Start a fashion
        check: {attribute: Charisma, difficulty: 12}
        success:
          text: By the month's end no shift boss will be seen without one.
          effects: [Trade 1, credits +300]
        failure:
          text: The miners are very kind about it. You keep one and abandon the rest.
          effects: ["gear: An umbrella, never rained on"]
      - label: Give them to the leaking lower levels
        text: The people who sleep under the coolant mains do not forget it.
        effects: ["contact: Old Sabe, who speaks for Level Ninety"]
  - title: Grain for Ansel's Rest
    text: >-
      You reach Ansel's Rest with a hold full of barley, not knowing that the harvest has failed. The harbourmaster lays the town's
      wedding rings on the table and asks your price. Your mortgage is two payments behind.
    choices:
      - label: Take what the market will bear
        text: The bank sends a letter of congratulation. One of the rings is too small for any jeweller to want.
        effects: [credits +3000, "enemy: Harbourmaster Ione Pike of Ansel's Rest"]
      - label: Sell at cost
        text: You eat ship's biscuit for a year, and never again pay a docking fee there.
        effects: [credits -500, "ally: Harbourmaster Ione Pike of Ansel's Rest"]
      - label: Bill the Assembly's famine fund
        check: {attribute: Education, skill: Law, difficulty: 12}
        success:
          text: You find the clause, and for once everybody is either fed or paid.
          effects: [Law +1, credits +500]
        failure:
          text: The town eats. Your claim is still under review.
          effects: [credits -1000]
  - title: The crate with no destination
    text: >-
      A woman in grey pays you to carry a crate to Pell's Landing, where you find it already prepaid back to her. Older hands say
      it has been going round the Reach for sixty years. It is always cold to the touch.
    gm_note: The crate is a cold berth. Its sleeper is the heir to a Meridian seat, and cannot be served with papers while in transit.
    choices:
      - label: Carry it and ask nothing
        text: She pays on the minute, and mentions that she often has things to move.
        effects: [credits +600, "contact: Mrs Ash, a shipper in grey"]
      - label: Lift the lid
        secret: true
        text: Under a great deal of frost lies a boy in old-fashioned court dress. Opening the lid has sent a message to somebody.
        effects: [Investigation 1, "enemy: Mrs Ash, a shipper in grey"]
  - title: Inspector Tull stays for supper
    text: >-
      Inspector Tull of Meridian Customs has searched the ship for six hours and found nothing. He now sits down to supper on the
      very locker that holds the undeclared brandy, and remarks that it clinks.
    choices:
      - label: Blame the plumbing
        check: {attribute: Charisma, skill: Deception, difficulty: 11}
        success:
          text: He has the same trouble at home, and draws you a diagram.
          effects: [Deception +1]
        failure:
          text: He asks for a glass of the plumbing, and then writes out the fine.
          effects: [credits -800]
      - label: Open a bottle and own up
        text: He charges you the duty to the last credit, then explains how you could lawfully have avoided it.
        effects: [credits -400, "contact: Inspector Tull of Meridian Customs"]
  - title: The Offer's old engineer
    text: >-
      Pia Lund has tended the same drive for fifty-one years, and has begun to call you by her dead brother's name. On her good days
      she takes you round the engine room, telling you everything that is not in the manual. You finish the notebook a week
      before she goes ashore at Saint Odile.
    effects: [Engineering +1, "gear: A notebook of Pia Lund's engine noises and their cures"]
assignments:
  - name: Broker
    text: Buy it here, and hope they still want it there.
    training: [Trade +1, Persuasion +1, Law +1, Etiquette +1, Computers +1]
    risk: {attribute: Wits, skill: Trade, difficulty: 5}
    promotion: {attribute: Charisma, difficulty: 12}
    events:
      - title: A corner in pepper
        text: >-
          Through a misplaced zero you have bought all the pepper within three weeks of Meridian. The banquet season opens in nine days,
          and the Speaker's chef is at your airlock with his hat in his hands.
        choices:
          - label: Hold out for the peak
            check: {attribute: Wits, skill: Trade, difficulty: 14}
            success:
              text: You sell an hour before the next freighter docks, and let everyone think that you planned it.
              effects: [credits +3000]
            failure:
              text: Plain food becomes the fashion. Your clothes still make people sneeze.
              effects: [credits -1000, "gear: A sack of very good pepper"]
          - label: Let the chef have it at cost
            text: He weeps. You now have a standing invitation to the best back door on Meridian.
            effects: ["contact: Anatole Grue, chef to the Speaker"]
      - title: Bargaining with the Quiet Houses
        text: >-
          The weavers of Sallow trade in silence: each side adds to a heap until the other picks it up. On the third day you realise
          that young Emmet Vey, at his first market, has misread your labels and laid out his family's whole year.
        choices:
          - label: Pick up the heap
            text: The bargain is binding. His grandmother watches you load every bolt.
            effects: [credits +2000, "rival: Emmet Vey, who has since learnt to read labels"]
          - label: Knock it over, as if by accident
            text: Custom requires a fresh start. That night his grandmother teaches you the rest of the customs.
            effects: [Etiquette +1]
  - name: Hauler
    text: Fly the ship, stow the freight and mend them both.
    training: [Pilot +1, Navigation +1, Rigging +1, Mechanics +1, Zero-G +1]
    risk: {attribute: Agility, skill: Pilot, difficulty: 4}
    promotion: {attribute: Wits, difficulty: 12}
    events:
      - title: Goats in free fall
        text: >-
          The deck gravity fails eleven days out from Tarn, with two hundred pedigree goats aboard. By the second morning they have
          learnt to push off the walls, and a large one called Deacon holds the corridor to the bridge.
        choices:
          - label: Come to terms with Deacon
            check: {attribute: Charisma, difficulty: 11}
            success:
              text: It takes all the ship's apples, but where he floats the rest follow.
              effects: [Animal Handling +1]
            failure:
              text: He has no interest in terms. The buyer deducts for bruising, though the bruises are all yours.
              effects: [credits -300, "note: Will not turn their back on a goat"]
          - label: Commute along the outside of the hull
            text: You suit up twice a day for the rest of the trip. The goats eat the upholstery.
            effects: [Zero-G +1, credits -500]
      - title: Somebody else's mailbags
        text: >-
          Off Beacon Nineteen you pass the wreck of the mail boat Constance, lost twelve years ago. You have spare fuel for the mass
          of her drive core or of her forty mailbags, but not both.
        gm_note: One bag holds a signed pardon for someone who is still serving the sentence at Corrow Deep.
        choices:
          - label: Take the core
            text: It sells in an afternoon. You log the wreck's position, and nobody goes.
            effects: [credits +2000]
          - label: Deliver the post
            text: It takes two years of detours. One man reads his letter on the step, asks what year it is, and runs for the port.
            effects: [Navigation +1]
  - name: Smuggler
    text: The same trade, with less paperwork and no lights.
    training: [Deception +1, Streetwise +1, Stealth +1, Sensors +1, Gunnery +1]
    risk: {attribute: [Wits, Charisma], difficulty: 8}
    promotion: {attribute: Charisma, difficulty: 11}
    events:
      - title: Cold running past Gannet
        text: >-
          You are drifting through the Gannet blockade with everything switched off and a hold full of insulin. A picket ship stops
          nine kilometres away and seems in no hurry. Frost is growing on the inside of the cockpit.
        choices:
          - label: Stay dark and outwait it
            check: {attribute: Strength, difficulty: 12}
            success:
              text: It leaves after nineteen hours. The clinic at Gannet thaws you out and pays in small coins.
              effects: [Stealth +1, credits +400]
            failure:
              text: The cargo gets through. Two of your fingers do not.
              effects: [Agility -1, "ally: Doctor Renata Osei of Gannet"]
          - label: Hail them and offer your savings
            text: The lieutenant takes the money and logs you as ice. She will expect the same next time.
            effects: [credits -1000, "contact: Lieutenant Harke, who can be bought"]
      - title: Mother Quill's bookkeeper
        text: >-
          The false tank that you filled at Low Vesper begins to knock. Inside is Mother Quill's bookkeeper, with a week's sandwiches
          and all her ledgers. Quill is your best customer, and she is already calling.
        gm_note: The ledgers list payments to three sitting members of the Assembly.
        choices:
          - label: Turn the ship round
            text: Quill thanks you warmly. You ask after the bookkeeper once, and are advised not to.
            effects: [credits +2500, "note: Took Linus Abara back to Low Vesper"]
          - label: Tell her the tank is empty
            secret: true
            check: {attribute: Charisma, skill: Deception, difficulty: 13}
            success:
              text: She believes you. He gets off at Pell's Landing with a new name and an excellent memory for favours.
              effects: ["ally: Linus Abara, a bookkeeper in hiding"]
            failure:
              text: She had you weighed as you left. He gets away, and she transfers his account to you.
              effects: ["enemy: Mother Quill of Low Vesper", "contact: Linus Abara, a bookkeeper in hiding"]
