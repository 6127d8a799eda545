schools:
  - name: University
    text: Four years of libraries, arguments and cold rooms on Meridian.
    story: You go up to the University on Meridian, where the libraries are warm and the bedrooms are not.
    years: 4
    application: {attribute: Education, difficulty: 11}
    entry: [Science 0, Computers 0]
    graduation: {attribute: [Wits, Education], difficulty: 8}
    honours_margin: 8
    graduate: [Education +2, Science +1 or Medicine +1, Law +1 or Engineering +1]
    honours: [Social Standing +1, "contact: A professor who still answers your letters"]
    application_bonus: {Researcher: 4, Physician: 4, Diplomatic Service: 3, Shipwright: 2, Survey Corps: 2}
    events:
      - title: The Ormerod bursary
        when: accepted
        text: >-
          Your offer comes with a second envelope. The Ormerod Mining Company will pay for your rooms and books, and asks only for a
          friendly letter each term about which students go to which meetings.
        gm_note: The company keeps every letter, and some of those students will go far.
        choices:
          - label: Take the bursary
            story: You take the bursary.
            text: You have a fire in your room and try to keep the letters dull.
            effects: [credits +2000, "note: Informed on fellow students for Ormerod Mining"]
          - label: Wait at High Table instead
            story: You turn it down, and wait at High Table for your keep.
            text: You will be tired for four years, but you soon know how the powerful take their soup.
            effects: [Etiquette 1]
      - title: The first night in college
        when: accepted
        text: >-
          You arrive on Meridian a day early, and the college is locked. Another early arrival is sitting on her trunk in the rain,
          with half a cake. By morning you have disagreed about everything, and will go on doing so for life.
        effects: ["ally: Wilhelmina Osei, who disagrees with you"]
      - title: The porter's side door
        when: refused
        text: >-
          The list goes up at Lamplighters' College, and you read it three times. Mrs Dunnock, the porter, has watched a great many
          people do that. She remarks that the lecture halls need sweeping, and that nobody minds how slowly.
        choices:
          - label: Take the broom
            story: You take the hint, and the broom.
            text: You sweep one aisle of the anatomy theatre for most of a year.
            effects: [Medicine 0 or Science 0, "contact: Mrs Dunnock, a college porter"]
          - label: Demand to see your marks
            story: You march upstairs and demand to see your marks.
            check: {attribute: [Wits, Charisma], difficulty: 12}
            success: {text: A page went unmarked. The places are filled but the apology is handsome., effects: [credits +1000]}
            failure: {text: The tutor reads your essay aloud to you., effects: ["rival: Dr Pym, tutor for admissions"]}
      - title: A course by post
        when: refused
        text: >-
          With the University's regrets comes an advertisement for Doctor Lumb's College of Everything, by post. The lessons turn
          out to be superb. When you go to thank the faculty, it is one man in a prison cell, and he is overcome.
        effects: [Law 1 or Computers 1, "contact: Doctor Lumb, a college in one cell"]
      - title: A crawler on the dome
        text: >-
          Every leaving class puts something on the library dome, and last year's managed a cow. Your friend Tobiah Nkemelu has borrowed
          the Chancellor's crawler and four hundred metres of cable. He needs someone on the roof, or someone to talk to the proctors.
        choices:
          - label: Go up with the cable
            story: You go up with the cable.
            check: {attribute: [Agility, Wits], difficulty: 12}
            success: {text: The engineering faculty takes nine days to get it down., effects: [Rigging +1]}
            failure: {text: The library now has a skylight., effects: [credits -600, "ally: Tobiah Nkemelu, who shared the bill"]}
          - label: Distract the proctors
            story: You take the proctors.
            text: You keep them for two hours with a crisis of faith. One of them writes for years to ask how you are.
            effects: [Deception 1]
      - title: Professor Ilves's arithmetic
        text: >-
          While checking a footnote, you find a slip in the proof that made Professor Ilves famous. She has fed you every Sunday for
          three years. She retires in a month, and there is to be a statue.
        gm_note: The beacons' maintenance schedule rests on that proof.
        choices:
          - label: Publish it
            story: You publish.
            text: You are right, and everybody says so. There are no more Sundays.
            effects: [Science +1, "rival: Dr Maro Ilves, the professor's son"]
          - label: Show her in private
            story: You show her the slip in private.
            secret: true
            text: She has known for thirty years, and has been waiting for a student good enough. She gives you her attempts to mend it.
            effects: ["ally: Professor Ilves", "gear: Eleven notebooks of unfinished beacon theory"]
      - title: Summer at the Glass Barrows
        text: >-
          You join a dig at the Glass Barrows because it is the only summer job with meals. For ten weeks you brush dust from a doorway
          built for something four metres tall. On the last day you uncover a second, much smaller handle, low down, for its children.
        effects: [Xenology +1]
  - name: Military Academy
    text: Four years of drill, mathematics and mud at Fort Halcyon.
    story: You enter the Military Academy at Fort Halcyon, for four years of drill, mathematics and mud.
    years: 4
    application: {attribute: [Strength, Agility], difficulty: 13}
    entry: [Firearms 0, Athletics 0, Tactics 0]
    graduation: {attribute: [Wits, Education], difficulty: 9}
    honours_margin: 8
    graduate: [Education +1, Leadership 1, Tactics +1 or Navigation +1]
    honours: [Social Standing +1, "gear: The Commandant's presentation sword"]
    application_bonus: {Navy: 5, Marines: 5, Wardens: 3, Survey Corps: 2}
    events:
      - title: The names in the locker
        when: accepted
        text: >-
          Every cadet who has had your locker at Fort Halcyon has scratched a name inside the door. The last is Corin Thale, from this
          spring, and the staff say that there was no such cadet. Taped under the shelf is a data key.
        gm_note: Thale saw a live-fire accident covered up, and is alive somewhere under another name.
        choices:
          - label: Try to read it
            story: You try to read the key.
            check: {attribute: [Wits, Education], difficulty: 12}
            success: {text: It lists six deaths that never happened., effects: [Computers 1, "gear: Corin Thale's data key"]}
            failure: {text: It trips an alarm and wipes itself., effects: ["enemy: Major Strake of Academy security"]}
          - label: Hand it in
            text: The major asks twice whether you looked, and then takes an interest in your future.
            effects: ["contact: Major Strake of Academy security"]
      - title: The long walk to the fort
        when: accepted
        text: >-
          The train for Fort Halcyon stops thirty kilometres short, and a sergeant says that this is the station. Some of the new
          cadets sit down on their trunks to wait for the mistake to be put right. You start walking, and the sergeant writes
          something down.
        effects: [Athletics 1 or Survival 1, "contact: Sergeant Oduya of Fort Halcyon"]
      - title: Second over the wall
        when: refused
        text: >-
          You are on course to pass the Fort Halcyon trials until Bryn Castellow freezes on top of the wall and you stop to talk her
          down. She qualifies by two seconds, and you miss by one. That evening her father, an admiral, sends round a cheque.
        choices:
          - label: Cash it
            story: You cash it.
            text: The family considers the matter closed.
            effects: [credits +1500]
          - label: Send it back
            text: Bryn comes to find you herself. She says that she owes you a career, and she means it.
            effects: ["ally: Bryn Castellow, an officer cadet"]
      - title: Enemy for hire
        when: refused
        text: >-
          The Academy cannot make you an officer, but it needs civilians to be the enemy on exercises. You are killed four hundred
          times that year. Towards the end it is taking them all day.
        effects: [Stealth +1 or Tactics +1]
      - title: Commanding the losing side
        text: >-
          In the final exercise, Red Force exists to be beaten by lunchtime in front of the Assembly's guests. You are given Red Force.
          During the night you notice that nobody has put a guard on the drain under Blue headquarters.
        choices:
          - label: Go up the drain
            story: You lead Red Force up the drain.
            check: {attribute: Wits, skill: Tactics, difficulty: 13}
            success:
              text: You capture a general in his bath. The rules are changed, and the new one is named after you.
              effects: [Tactics +1, "rival: General Aumont, once taken in his bath"]
            failure: {text: It is not a storm drain., effects: ["note: Known to a generation of officers as Plumber"]}
          - label: Lose beautifully
            story: You resolve to lose beautifully.
            text: You fall on a hillock in full view of the marquee, and are asked to lunch.
            effects: ["contact: Delegate Roux of the defence committee"]
      - title: Before the honour board
        text: >-
          Your room-mate, Idris Penhale, missed a night watch to take a call from his dying mother, and you saw him sign the log anyway.
          The honour board has one question for you. A false entry means expulsion.
        choices:
          - label: Say that he was at his post
            text: The colonel knows, and cannot prove it. She finds you a punishment run for every remaining morning.
            effects: ["ally: Idris Penhale, a junior officer", Athletics 1, "enemy: Colonel Varga of the honour board"]
          - label: Tell the truth, then plead for him
            story: You tell the truth, and then plead for him.
            check: {attribute: [Charisma, Education], difficulty: 13}
            success: {text: You find a compassion clause unused for ninety years. He stays., effects: [Law +1]}
            failure: {text: His bed is stripped by supper., effects: ["rival: Idris Penhale, expelled on your word"]}
      - title: Keeper of the regimental goose
        text: >-
          The Academy's goose holds the rank of captain, and so you may not shout at her. For your last year you are her orderly. By the
          final parade you can get her the length of the square in step, and no human superior will ever frighten you again.
        effects: [Animal Handling +1]
