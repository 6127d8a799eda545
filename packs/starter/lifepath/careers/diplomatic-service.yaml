name: Diplomatic Service
text: Keep forty worlds on speaking terms, one dinner at a time.
story: The Diplomatic Service teaches you nine ways of saying no, all of which sound like yes.
application: {attribute: [Education, Social Standing], difficulty: 12}
entry: [Etiquette 0, Persuasion 0, Law 0]
ranks:
  - Attaché
  - {name: Second Secretary, effects: [Etiquette 1]}
  - {name: First Secretary, effects: [Persuasion 1]}
  - {name: Counsellor, effects: [Law +1]}
  - {name: Envoy, effects: [Leadership 1]}
  - {name: Ambassador, effects: [Social Standing +1]}
mishaps:
  - text: Your frank opinion of the Regent of Ister, meant for Meridian, is sent to the Regent of Ister. It is admired for its style.
    effects: ["enemy: The Regent of Ister"]
  - text: >-
      You drink a toast that was poured for the ambassador. The Service is grateful, and has no post for someone who needs so much
      rest.
    effects: [Strength -1, credits +2000]
  - text: The Assembly disowns the promise that it sent you to make. Somebody must have exceeded their instructions.
    effects: [Social Standing -1]
  - text: >-
      You are held for months in the embassy cellar, while both governments insist that you are a guest. You resign on the way
      home.
    effects: [Survival 1, "note: Always sits facing the door"]
  - text: >-
      The person you have loved for three years turns out to have been filing reports. You are shown them, and they are very
      tender.
    effects: ["contact: Ilya Sorrel, foreign agent, who says that some of it was true"]
  - text: A comma in your draft gives away a moon. Its inhabitants are delighted, but the Service is not.
    effects: [Law 1, "note: Has a street named after them on Little Sabine"]
events:
  - title: The examiners' last course
    when: accepted
    requires: not served Diplomatic Service
    text: >-
      You have passed, and Dame Honor Tace takes the new attachés to dinner on Meridian to decide what they are for. The nervous
      candidate opposite you picks up his finger bowl and drinks it. Twelve people stop talking.
    choices:
      - label: Drink yours too
        story: You pick up your own, and drink.
        text: After a moment, so does Dame Honor. It is mostly soap, and he knows exactly what you did.
        effects: ["ally: Fenwick Osei, a diplomat who will go far"]
      - label: Draw every eye with a story
        check: {attribute: Charisma, difficulty: 12}
        success:
          text: By the end of it nobody remembers the bowl. Dame Honor writes one word on her cuff.
          effects: [Performance 1]
        failure:
          text: The fool in your story turns out to be her brother.
          effects: ["rival: Dame Honor Tace, head of postings"]
  - title: Measured by Mr Sung
    when: accepted
    requires: not served Diplomatic Service
    text: >-
      The Service sends you to its tailor, who has dressed envoys for fifty years. He asks which side you would prefer to be shot
      on, and puts the pocket for the last letter on the other. Then he shows you how to stand, and people begin opening doors for
      you.
    effects: [Etiquette 1, "gear: A Service coat, with one armoured side"]
  - title: Three invitations for one evening
    when: accepted
    text: >-
      Your name is in the Gazette for a day, and three cards arrive, all for eight o'clock. One is gilt, one is from the cipher
      clerks' darts team, and one is blank but for an address.
    choices:
      - label: Answer the gilt card
        story: You answer the gilt card.
        check: {attribute: [Charisma, Social Standing], difficulty: 14}
        success:
          text: You are put beside the most feared hostess on Meridian, who takes you in hand.
          effects: [Charisma +1]
        failure:
          text: It was meant for someone else of your name. You are given a chair near the coats.
          effects: ["contact: Hobbs, a footman at the best houses"]
      - label: Go and play darts
        text: You lose every game, and are shown how to read any telegram in the building.
        effects: [Computers 1, "contact: The cipher clerks' darts team"]
      - label: Go to the address
        story: You go to the address.
        secret: true
        text: It is an empty flat, with a telephone ringing. A voice thanks you for being curious, and says that it will be in touch.
        effects: ["contact: A voice that rings empty flats"]
  - title: A very gracious no
    when: refused
    text: >-
      The Service's letter is so beautifully worded that you have thrown a party before you understand it. Among the guests is a
      Mr Lisle, whom nobody invited. He represents another government, and would pay to hear what was on the examination paper.
    gm_note: Lisle works for the Service's own security office, and keeps a list of who said what.
    choices:
      - label: Tell him what you remember
        text: It covers the cost of the party. He has you sign a receipt.
        effects: [credits +1000, "note: Once signed a receipt for Mr Lisle"]
      - label: Refuse, in the style of the letter
        story: You refuse him, in the style of the letter.
        text: He is out in the street, feeling flattered, before he realises.
        effects: [Etiquette 1]
  - title: Letters for the queue
    when: refused
    text: >-
      On your way out of the ministry, an old man in the visa queue asks you to read him a form. By evening you have done thirty,
      and next day you bring a stool. You spend the year doing more diplomacy than anyone inside.
    effects: [Law 1 or Persuasion 1, "contact: Old Yusuf, who got his visa in the end"]
  - title: Consul for nowhere much
    when: refused
    text: >-
      The Service can do without you, but the Free Moon of Ott, population sixty, is looking for a consul. The post is unpaid and
      comes with a flag. Within a week Ott has declared war on its neighbour, and would like you to tell them.
    choices:
      - label: Deliver the declaration
        story: You deliver the declaration.
        secret: true
        text: The neighbour surrenders at once, and demands to be fed. You negotiate for months to give it back.
        effects: [Persuasion +1]
      - label: Mislay it
        story: You mislay the declaration.
        text: Ott believes that it is winning, and sends you a medal.
        effects: [Deception 1, "gear: The Grand Cross of Ott"]
      - label: Sell the fishing rights and resign
        story: You try to sell Ott's fishing rights before you resign.
        check: {attribute: Charisma, difficulty: 12}
        success:
          text: Nobody asks whether it has any water.
          effects: [credits +1300]
        failure:
          text: Ott declares war on you.
          effects: ["enemy: The Free Moon of Ott"]
  - title: The shape of the table
    text: >-
      Peace talks between Tarn and Corrow Deep have been stuck for five months on who sits nearer the door. People are still dying
      at the rate of six a week. Tonight you have the key to the conference room and nobody is watching.
    choices:
      - label: Cut a second door
        story: You cut a second door.
        text: The treaty is signed in three days. The wall was four hundred years old, and you are sent the bill.
        effects: [Mechanics 1, credits -600, "note: Ended a war with a borrowed saw"]
      - label: Get both delegates stuck in the lift
        story: You arrange for both delegates to be stuck in the lift.
        check: {attribute: Charisma, skill: Persuasion, difficulty: 13}
        success:
          text: Nine hours and one bag of mints later, they have a ceasefire written on your shirt.
          effects: [promotion]
        failure:
          text: They come out agreed on a single point, which is you.
          effects: ["enemy: Delegate Ragna Stroud of Tarn"]
  - title: A poet in the pantry
    text: >-
      The poet Casimir Oke, sentenced to death on Ister for a limerick, has climbed in through the embassy's kitchen window. The
      ambassador is away, the police are at the gate, and a grain treaty is due to be signed on Friday. He has already started on
      the cheese.
    choices:
      - label: Ship him out in the diplomatic bag
        story: You have him crated up as the diplomatic bag.
        check: {attribute: Wits, skill: Law, difficulty: 12}
        success:
          text: Nothing in the convention says that a bag cannot cough. His next book is dedicated to you.
          effects: [Law +1, "ally: Casimir Oke, poet in exile"]
        failure:
          text: He gets away, but recites from inside the crate as it is loaded. The treaty is torn up, and so is your contract.
          effects: [leave career, "ally: Casimir Oke, poet in exile"]
      - label: Open the gate
        story: You open the gate.
        text: The grain feeds three worlds that winter. You look up the figures more often than you need to.
        effects: [promotion, "enemy: Mirel Oke, the poet's daughter"]
  - title: Ambassador to a drowned world
    text: >-
      The sea closed over Lys eleven years ago, but its ambassador still gives a reception on Meridian every national day, in one
      rented room. You are sent because someone has to be. You are the only guest, and he asks if you would mind taking the low
      part in the anthem.
    gm_note: Lys was never struck from the roll. Its vote in the Assembly is valid, and the old man has no heir.
    effects: ["ally: Ambassador Perrin Aune, the last official of Lys"]
  - title: The Autarch's generous gift
    text: >-
      The Autarch of Brill presents you with a live marsh dragon as long as a sofa. To refuse it is an insult, and to keep any
      gift worth more than fifty credits is a sacking offence. It has eaten the form on which you would declare it.
    choices:
      - label: Appoint it to the staff
        text: It is entered as a security measure, and you as its line manager. Meetings become much shorter.
        effects: [Animal Handling +1]
      - label: Give it to another embassy, with compliments
        text: They have to send something back, and it is lovely. Their first secretary loses a finger.
        effects: ["gear: A Brill silk coat, officially worth forty-nine credits", "rival: First Secretary Anouk Verlaine"]
      - label: Walk it home to its marsh
        story: You declare it a pilgrim, and walk it home to its marsh.
        check: {attribute: Strength, difficulty: 12}
        success:
          text: It is three hundred kilometres, and it has to be carried over bridges.
          effects: [Strength +1]
        failure:
          text: It is back at the embassy before you are.
          effects: ["note: Is followed by a marsh dragon whenever on Brill"]
  - title: Mr Lisle calls again
    requires: has A very gracious no
    text: >-
      You are sent to be vetted for a confidential post, and the man behind the desk is Mr Lisle, who once came uninvited to your
      party. He has been on your own side all along. He reads out what you said that night, with the pauses, and then shows you how
      he does it.
    effects: [Deception +1 or Investigation +1, "contact: Mr Lisle of the Service's security office"]
  - title: Ten minutes with the Regent
    open: true
    text: >-
      The Regent of Ister has had the room cleared, and the ambassador is stuck in a lift. The fleet sails at noon unless somebody
      gives him a reason why it should not. He is nineteen, he has not slept, and he asks what you would do.
    gm_note: >-
      He wants a way to back down that his generals cannot laugh at. Reward any real idea with Charisma 11, for Persuasion +1 and
      the Regent as a contact.
assignments:
  - name: Embassy
    text: Smile, listen, and write it all down afterwards.
    story: You are posted to an embassy, to smile, listen and write it all down afterwards.
    training: [Etiquette +1, Persuasion +1, Performance +1, Xenology +1, Charisma +1]
    risk: {attribute: Charisma, skill: Etiquette, difficulty: 5}
    promotion: {attribute: [Charisma, Social Standing], difficulty: 12}
    events:
      - title: What the ambassador really said
        text: >-
          You are interpreting when Ambassador Thorne, who has lunched well, calls the Matriarch of Sele a pickled old bandit. She
          turns to you with an expectant smile. There are two of her warships overhead.
        choices:
          - label: Render it as a compliment
            story: You render it as a compliment.
            secret: true
            text: Afterwards she tells you, in your own language, that she preferred your version. She will ask for you by name.
            effects: ["contact: The Matriarch of Sele"]
          - label: Translate it exactly
            secret: true
            text: She laughs until she has to be thumped, and signs. Thorne, once sober, is appalled at what you might have done.
            effects: [Persuasion +1, "rival: Ambassador Gervase Thorne"]
      - title: Pistols before the treaty
        text: >-
          On Brill no agreement is binding until someone has fought a duel over it, and the ambassador has a bad shoulder. Custom
          is for both sides to miss. Your opponent, young Count Idris, lost his estates by clause nine and has been seen
          practising.
        choices:
          - label: Shoot the pistol out of his hand
            story: You aim for his pistol.
            check: {attribute: Agility, difficulty: 14}
            success:
              text: Nobody is more surprised than you. You are given the pair as a keepsake.
              effects: [Firearms 1, "gear: A pair of Brill duelling pistols, one dented"]
            failure:
              text: You hit a tree and he hits you. The treaty is considered exceptionally binding.
              effects: [Agility -1, credits +1500]
          - label: Sit up all night redrafting clause nine
            text: He keeps the house and the orchard, and fires at a cloud. Meridian had promised that orchard to someone.
            effects: [Law +1, "rival: Under-Secretary Maud Ferrant"]
  - name: Consulate
    text: Passports, bail and bad news, a long way from home.
    story: You are posted to a far-off consulate, which deals in passports, bail and bad news.
    training: [Law +1, Trade +1, Streetwise +1, Persuasion +1, Driving +1]
    risk: {attribute: Wits, skill: Law, difficulty: 4}
    promotion: {attribute: Education, difficulty: 13}
    events:
      - title: Six hundred blank visas
        text: >-
          The government of Ashkelar will fall by morning, and the queue outside your consulate goes twice round the square.
          Meridian has authorised forty visas. You have six hundred blanks, one stamp, and a freighter captain who will wait until
          dawn.
        choices:
          - label: Stamp until your hand gives out
            text: >-
              You are still passing them through the window as the freighter's doors close. Your dismissal is waiting at the next
              port.
            effects: [leave career, "ally: The six hundred of Ashkelar, who are in every port and know your face"]
          - label: Make them into forty very large families
            story: You set about making them into forty very large families.
            check: {attribute: Wits, skill: Law, difficulty: 14}
            success:
              text: You perform ninety marriages and several hundred adoptions. Every one is legal, and some of them last.
              effects: [Law +1, "contact: Yusra Demir of Ashkelar, legally a mother of fourteen"]
            failure:
              text: The port officer stops believing it at the ninth family. The rest are turned back at the ramp.
              effects: ["note: Keeps the list of those left on the ramp at Ashkelar"]
          - label: Choose the forty
            story: You choose forty.
            text: Your report is circulated as a model of conduct in a crisis. Number forty-one survives.
            effects: [promotion, "enemy: Tomas Reyk, who was forty-first in the queue"]
      - title: Bailing out the choir
        text: >-
          All thirty members of the Tarn Temperance Choir are in the cells on Low Vesper, and none of them can remember why. The
          charge sheet mentions a tram. They are due home in a fortnight and beg that nothing go on the record.
        choices:
          - label: Find out who needs paying
            story: You find out who needs paying.
            text: You meet the tram's real owner in the back of a noodle shop. The consulate will not refund the money.
            effects: [Streetwise +1, credits -300]
          - label: Hire them out to work off the fine
            text: >-
              They play six nights at a casino and are held over for a seventh. You take ten per cent, and the choirmistress takes
              note.
            effects: [credits +1400, "rival: Choirmistress Edda Thrale"]
  - name: Quiet Section
    text: Officially, you are something to do with agriculture.
    story: The Quiet Section borrows you, and officially you are something to do with agriculture.
    training: [Deception +1, Stealth +1, Computers +1, Investigation +1, Sensors +1]
    risk: {attribute: Wits, difficulty: 8}
    promotion: {attribute: Wits, difficulty: 11}
    events:
      - title: Bringing in Nightjar
        text: >-
          For six years a laundress in the palace on Ister has sent the Section the Regent's secrets, pinned inside pillowcases. Today's
          parcel holds only a child's sock, the signal that she has been found out. Meridian's orders are to have never heard of
          her.
        gm_note: She was betrayed from Meridian, by one of the three people who read her reports.
        choices:
          - label: Go in with the laundry van
            check: {attribute: [Wits, Charisma], skill: Deception, difficulty: 12}
            success:
              text: She and her son leave under two hundred tablecloths. She has views on how they were folded.
              effects: [Stealth +1, "ally: Oda Brandt, once called Nightjar"]
            failure:
              text: They are waiting for you. It is a year before anyone is caught who is worth swapping you for.
              effects: [age +1, "note: Never learned what became of Nightjar"]
          - label: Burn the file and save the network
            story: You obey.
            text: You erase every trace in a night, and eight other agents go on living. You cannot bring yourself to burn the sock.
            effects: [Computers +1, "gear: A child's grey sock"]
      - title: Your faithful shadow
        text: >-
          The same elderly agent has followed you round Sele since you arrived, and you have taken to slowing down on hills. One
          evening he sits beside you and admits that he is to be dismissed without a pension, because you never do anything. He
          wonders if you could.
        choices:
          - label: Stage a conspiracy for him
            text: Chalk marks, a wig and a hollow loaf. He retires with a medal, and his replacement is young and very good.
            effects: [Performance +1, "rival: Agent Lark of Sele, who never loses you"]
          - label: Offer him a second pension
            text: It comes out of your own pocket at first. He has followed a great many people, and he kept his notebooks.
            effects: [credits -500, "contact: Old Matthias, who has followed everyone on Sele"]
      - title: A parcel of pillowcases
        requires: has Bringing in Nightjar
        text: >-
          Long after the Nightjar affair, a parcel of laundry comes with a note pinned inside, in the old way. It names the person
          on Meridian who betrayed her. You are having lunch with him tomorrow.
        gm_note: The note is true, but it was sent by the Regent, who has finished with him.
        choices:
          - label: Lay a trap over the soup
            story: You lay a trap for him over the soup.
            check: {attribute: Wits, skill: Deception, difficulty: 14}
            success:
              text: >-
                You tell him one small false thing, and hear it from Ister within the month. You never take anything at face value
                again.
              effects: [Wits +1]
            failure:
              text: He pays for lunch, and asks kindly whether you have been sleeping.
              effects: ["enemy: Under-Secretary Vane, who knows that you know"]
          - label: Show him the note
            story: You pass him the note with the bread.
            secret: true
            text: He reads it, finishes his wine and asks for an hour. He leaves you his files.
            effects: [Investigation +1]
          - label: Keep it for a rainy day
            story: You put the note away for a rainy day.
            text: The lunch is excellent.
            effects: ["gear: A laundry note that would hang Under-Secretary Vane"]
