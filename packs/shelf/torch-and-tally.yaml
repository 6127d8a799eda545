format: 1
method: old_school
name: Torch and Tally
text: |
  The Company of the Lower Road hires people to go into old places and carry out what is there. I keep its ledger.
  You are a line in it, and I write in pencil.

  **Trying something.** Roll a d20 and add a modifier. You need 10 if it is routine, and 15 if it is risky.

  **Fighting.** Each side rolls a d6, and the higher goes first. Roll a d20, add Melee or Missile, and reach the foe's
  Armour to do your weapon's damage. In melee, add your Strength modifier to that, and do at least 1. A foe of level
  1 to 10 has a d8 of hit points and +1 to hit for each level, Armour from 11 to 17, and saves on 16 less its level.

  **Falling.** At 0 hit points, save against rot. If you make it, you wake after the fight with 1. If not, I rub you
  out. A night's rest under a roof restores hit points and notches.

  **The tally.** A torch burns for six turns, and a turn is one room searched, one lock picked or one fight. As each
  torch dies the GM rolls a d6, and on a 1 or 2 something has come to see who had the light.

  **Pay.** Each mark that reaches my desk is 1 XP, shared among those who reach it too. Nothing is paid for killing.
game:
  attributes:
    - {name: Strength, text: What you can carry out.}
    - {name: Intelligence, text: Whether you know what it is worth.}
    - {name: Wisdom, text: Whether you know to leave it where it is.}
    - {name: Dexterity, text: How fast you let go.}
    - {name: Constitution, text: How many times we can use you.}
    - {name: Charisma, text: Whether anyone comes back for you.}
  modifier: (score - 9) / 3
  figures:
    - name: Hit points
      short: HP
      formula: 3 + mod(Constitution)
      pool: true
      text: At 0, save against rot or die.
    - name: Notches
      pool: true
      text: Spend one to cast a spell, say a prayer or use the knack of your class. They come back with a night's rest.
    - name: Armour
      formula: 10 + mod(Dexterity) + max(2 * (has Padded jack), 4 * (has Mail shirt), 5 * (has Half plate)) + (has Shield)
      text: What a foe must roll to hit you. It follows your gear, and only your best suit counts.
    - {name: Attack bonus, text: What your class has taught you. It is already in Melee and Missile.}
    - {name: Melee, formula: Attack bonus + mod(Strength), text: Add it to a d20 to hit what is next to you.}
    - {name: Missile, formula: Attack bonus + mod(Dexterity), text: Add it to a d20 to hit what is not there yet.}
    - name: Rot save
      formula: 14 - mod(Constitution) - level / 2
      text: Roll this or more on a d20 against poison, sickness and death.
    - name: Snare save
      formula: 14 - mod(Dexterity) - level / 2
      text: Roll this or more on a d20 against pits, blades, fire and ceilings.
    - name: Hex save
      formula: 14 - mod(Wisdom) - level / 2
      text: Roll this or more on a d20 against spells, terror and voices.
    - {name: Hirelings, formula: 2 + mod(Charisma), text: How many will follow you down at a mark a day.}
  money: marks
  gear: [Sack, Tinderbox, Three torches, Tally stick]
  gear_title: Signed for
  fields: [Next of kin]
steps:
  - title: Signing on
    text: Stand where I can see you. These are the posts that we have open. They come open quite often.
    effects: [choose Class, roll Reference]
  - title: The advance
    text: >-
      This is an advance and no gift. Spend it in our stores, at our prices. The armourer is first, so keep
      something back for rope.
    effects: [marks +3d6*10, shop Armoury, shop Stores]
tables:
  - name: Class
    text: Take one that you are fit for. Anyone is fit to hold the torch. With saves, as with wages, lower is better.
    on_sheet: true
    rows:
      - name: Sellsword
        requires: Strength 9+
        text: >-
          You walk in front. Any armour, any weapon. Spend a notch to strike again at once, or to take a blow that
          was meant for the person beside you.
        effects: [Hit points +1d4+4, Attack bonus +2, Rot save -2, Notches +1, "gear: Spear (d6)"]
        levels: [1000, 2500, 5000, 9000, 15000, 23000, 34000, 48000, 65000]
        each_level:
          - Hit points +max(1, 1d10 + mod(Constitution))
          - Attack bonus +1
          - "if Notches < 1 + level / 3: Notches +1"
      - name: Picklock
        requires: Dexterity 9+
        text: >-
          I count the spoons after you leave. A jack at most, and no shield. Add your level + 2 to checks on locks,
          traps, walls and sneaking. Spend a notch to do triple damage to a foe who has not seen you.
        effects: [Hit points +1d4+1, Attack bonus +1, Snare save -3, Notches +1, "gear: Knife (d4)", "gear: Lockpicks"]
        levels: [800, 2000, 4000, 7200, 12000, 18400, 27200, 38400, 52000]
        each_level:
          - Hit points +max(1, 1d6 + mod(Constitution))
          - "if Attack bonus < 1 + level / 2: Attack bonus +1"
          - "if Notches < 1 + level / 2: Notches +1"
      - name: Almoner
        requires: Wisdom 9+
        text: >-
          You have an account with a higher office. Mail at most, and a shield. Spend a notch to say any prayer that
          you know. You learn another at each level.
        effects:
          - Hit points +1d4+2
          - Hex save -2
          - Notches +2
          - "gear: Cudgel (d4)"
          - "gear: Alms bowl"
          - choose 2 from Prayers
        levels: [1000, 2500, 5000, 9000, 15000, 23000, 34000, 48000, 65000]
        each_level:
          - Hit points +max(1, 1d6 + mod(Constitution))
          - "if Attack bonus < level / 2: Attack bonus +1"
          - "if Notches < 2 + level / 2: Notches +1"
          - choose Prayers
      - name: Inkwitch
        requires: Intelligence 9+
        text: >-
          You write things down and they become so, which I resent. No armour, and no shield. Spend a notch to cast
          any spell that you know, if you have light to write by. You learn another at each level.
        effects:
          - Hit points +1d4
          - Hex save -2
          - Notches +2 + mod(Intelligence)
          - "gear: Penknife (d4)"
          - "gear: Pen and inkhorn"
          - choose 3 from Spells
        levels: [1200, 3000, 6000, 10800, 18000, 27600, 40800, 57600, 78000]
        each_level:
          - Hit points +max(1, 1d4 + mod(Constitution))
          - "if Attack bonus < level / 3: Attack bonus +1"
          - Notches +1
          - choose Spells
      - name: Harrier
        requires: Constitution 11+ and Dexterity 9+
        text: >-
          You find the way there, and sometimes back. Mail at most, and no shield. Add your level + 2 to checks to
          track, listen or forage. Spend a notch to shoot before anyone else acts, even in an ambush.
        effects:
          - Hit points +1d4+2
          - Attack bonus +1
          - Missile +1
          - Rot save -1
          - Snare save -1
          - Notches +1
          - "gear: Short bow (d6)"
        levels: [1100, 2750, 5500, 9900, 16500, 25300, 37400, 52800, 71500]
        each_level:
          - Hit points +max(1, 1d6 + mod(Constitution))
          - "if Attack bonus < 1 + level * 2 / 3: Attack bonus +1"
          - "if Notches < 1 + level / 2: Notches +1"
      - name: Bannerer
        requires: Charisma 12+ and Strength 9+
        text: >-
          People follow you into holes, and I have never learned why. Any armour, any weapon. Spend a notch to let a
          friend who can hear you roll a missed attack or a failed save again.
        effects:
          - Hit points +1d4+3
          - Attack bonus +1
          - Rot save -1
          - Hex save -1
          - Hirelings +2
          - Notches +2
          - "gear: Banner pole (d6)"
        levels: [1100, 2750, 5500, 9900, 16500, 25300, 37400, 52800, 71500]
        each_level:
          - Hit points +max(1, 1d6 + mod(Constitution))
          - "if Attack bonus < 1 + level * 2 / 3: Attack bonus +1"
          - "if Notches < 2 + level / 2: Notches +1"
          - Hirelings +1
      - name: Torchbearer
        text: >-
          No qualifications. A jack at most, and a shield. Your torches burn for eight turns. Spend a notch to have
          been standing somewhere else when a blow or a trap struck you. I cannot explain how long some of you last.
        effects:
          - Hit points +1d4+1
          - Rot save -1
          - Snare save -1
          - Hex save -1
          - Notches +2
          - "gear: Iron torch holder (d4)"
        levels: [600, 1500, 3000, 5400, 9000, 13800, 20400, 28800, 39000]
        each_level:
          - Hit points +max(1, 1d6 + mod(Constitution))
          - "if Attack bonus < level / 2: Attack bonus +1"
          - "if Notches < 2 + level / 3: Notches +1"

  - name: Reference
    text: I wrote to your last place. Here is what they said.
    on_sheet: true
    rows:
      - {name: Punctual, text: "“Was always first to the door, in either direction.”", effects: [Snare save -1]}
      - {name: Not a fussy eater, text: "“We used to try the mushrooms on this one.”", effects: [Rot save -1]}
      - {name: Unimaginative, text: "“Slept through the whole haunting.”", effects: [Hex save -1]}
      - {name: Hard-wearing, text: "“Fell off the roof twice, and finished the roof.”", effects: [Hit points +1]}
      - {name: Popular, text: "“Left in spring. So did the rest of the staff.”", effects: [Hirelings +1]}
      - {name: Paid to leave, text: "“We consider the matter closed.”", effects: [marks +20]}
      - name: Sought after
        text: "“Kindly keep the applicant there until Thursday.”"
        effects: [marks +40, "enemy: A bailiff with your description"]
      - name: Well connected
        text: "“My sister's child. I have done all that I can.”"
        effects: ["contact: An uncle at the assay office"]
      - name: Good with animals
        text: "“The mule would not stay without them.”"
        effects: ["gear: Elderly mule"]
      - name: Sole survivor
        text: The letter came back unopened. There is no longer a village at that address.
        effects: ["gear: Map of a cellar that goes too far down"]
      - name: Forged
        text: It is the best that I have read, and in your handwriting.
        effects: ["gear: A bishop's seal"]
      - name: Already in the ledger
        text: I rubbed you out six years ago. We will say no more about it.
        effects: [Rot save -2, Hex save +1]

  - name: Spells
    text: Each costs a notch and your go in a fight, and reaches as far as torchlight. I have seen them all work.
    on_sheet: true
    rows:
      - name: Blot
        requires: not has Blot
        text: Ink fills the eyes of up to 1d4 foes. Each that fails a save is blind for the fight.
      - name: Full Stop
        requires: not has Full Stop
        text: A black dot strikes one foe for 1d6 + your level. It does not miss.
      - name: Small Print
        requires: not has Small Print
        text: One willing creature, or a thing up to a cart, is the size of a thumb for three turns.
      - name: Footnote
        requires: not has Footnote
        text: A line appears under an object. It says what the thing does, or what killed its last owner.
      - name: Dear Sir
        requires: not has Dear Sir
        text: One person who fails a save takes you for an old and valued correspondent until dawn.
      - name: Margin
        requires: not has Margin
        text: Rule a line up to ten paces long. For a turn, a foe must save to cross it.
      - name: Fair Copy
        requires: not has Fair Copy
        text: Draw a silent, moving double of someone that you can see. It lasts three turns, or until it gets wet.
      - name: Tedious Preamble
        requires: not has Tedious Preamble
        text: Foes with 1d6 + your level in levels between them fall asleep, weakest first. A kick wakes them.
      - name: Red Ink
        requires: level 4+ and not has Red Ink
        text: All within three paces of a point burn for a d6 for every two of your levels. A save halves it.
      - name: See Overleaf
        requires: level 4+ and not has See Overleaf
        text: Turn a wall like a page. You and whoever holds your coat are on the other side.
      - name: Erratum
        requires: level 6+ and not has Erratum
        text: End one spell or curse, or undo the last round of a fight. Only you remember it.
      - name: Strike Out
        requires: level 8+ and not has Strike Out
        text: Write a creature's true name and cross it through. It saves, or it never was. Mind your spelling.

  - name: Prayers
    text: Each costs a notch and your go in a fight, and must be said aloud. The Company does not guarantee a reply.
    on_sheet: true
    rows:
      - name: For the Hurt
        requires: not has For the Hurt
        text: Someone that you touch regains 1d6 + your level in hit points.
      - name: For the Unburied
        requires: not has For the Unburied
        text: The walking dead within torchlight save, or leave for three turns. Those of half your level or less lie down.
      - name: For a Little Longer
        requires: not has For a Little Longer
        text: One flame burns six more turns, cannot be put out, and shows whatever is hiding in its light.
      - name: For Those in Front
        requires: not has For Those in Front
        text: Up to three friends have 2 more Armour until the fight ends.
      - name: For the Ill-Advised
        requires: not has For the Ill-Advised
        text: Out of turn, make one failed save against poison, sickness or terror a success.
      - name: For a Sign
        requires: not has For a Sign
        text: Name a door, a lever or a plan. The GM says truly whether it leads to profit, loss, both or neither.
      - name: For a Hearing
        requires: not has For a Hearing
        text: For a turn, one creature understands you and you it. It will not strike first while you talk.
      - name: For the Wicked
        requires: level 4+ and not has For the Wicked
        text: One foe feels the weight of all that it has done. It saves, or kneels helpless for 1d4 rounds.
      - name: For a Quiet Night
        requires: level 4+ and not has For a Quiet Night
        text: Nothing enters this room until morning, and it counts as a roof. That notch stays spent until town.
      - name: For the Way Home
        requires: level 6+ and not has For the Way Home
        text: The next door that you open leads to daylight. Each person takes only what two hands can hold.
      - name: For a Clerical Error
        requires: level 8+ and not has For a Clerical Error
        text: Someone who died since dawn did not. They lose 2 Constitution, and I have to write them in again.

  - name: Armoury
    text: Most of it has had only one owner, and briefly.
    rows:
      # A row is not named as its gear is, or `has` would still find the row once the gear was gone.
      - name: A padded jack
        cost: 20
        requires: not has Inkwitch
        text: Armour +2. The stain is on the inside.
        effects: ["gear: Padded jack"]
      - name: A mail shirt
        cost: 60
        requires: has Sellsword or has Bannerer or has Almoner or has Harrier
        text: Armour +4, in place of a jack. You cannot sneak in it.
        effects: ["gear: Mail shirt"]
      - name: A suit of half plate
        cost: 110
        requires: has Sellsword or has Bannerer
        text: Armour +5, in place of mail. You cannot sneak or swim in it. We recovered the better half.
        effects: ["gear: Half plate"]
      - name: A shield
        cost: 15
        requires: has Sellsword or has Bannerer or has Almoner or has Torchbearer
        text: Armour +1. It takes a hand, and so does a torch.
        effects: ["gear: Shield"]
      - {name: A hatchet, cost: 8, text: "One hand, or thrown. Also opens doors.", effects: ["gear: Hatchet (d6)"]}
      - name: A sword
        cost: 25
        requires: has Sellsword or has Bannerer or has Harrier
        text: One hand. People will expect things of you.
        effects: ["gear: Sword (d8)"]
      - name: A poleaxe
        cost: 30
        requires: has Sellsword or has Bannerer
        text: Both hands, so no shield. Measure the corridor first.
        effects: ["gear: Poleaxe (d10)"]
      - {name: A sling, cost: 3, text: Stones are found on site., effects: ["gear: Sling (d4)"]}
      - name: A crossbow
        cost: 35
        text: Both hands. It shoots every other round, with bolts enough for a trip.
        effects: ["gear: Crossbow (d10)"]

  - name: Stores
    text: Nobody has ever come back and told me that they took too much rope.
    rows:
      - {name: More torches, cost: 3, text: Thirty-six turns of seeing it coming., effects: ["gear: Six torches"]}
      - name: A lantern
        cost: 15
        text: It burns for twenty-four turns, and has a shutter. The GM still rolls every sixth.
        effects: ["gear: Lantern"]
      - {name: A rope, cost: 5, text: Twenty paces. The pit will be twenty-one., effects: ["gear: Rope"]}
      - {name: A grapnel, cost: 8, text: Rope is sold separately., effects: ["gear: Grapnel"]}
      - {name: A crowbar, cost: 8, text: Add 2 to force anything with a lid or hinge., effects: ["gear: Crowbar"]}
      - {name: A long pole, cost: 2, text: Cheaper than a hireling., effects: ["gear: Long pole"]}
      - {name: Door wedges, cost: 3, text: For doors that you want to stay as you left them., effects: ["gear: Six wedges"]}
      - {name: Chalk and twine, cost: 2, text: Something down there also has chalk., effects: ["gear: Chalk and twine"]}
      - {name: A week's biscuit, cost: 7, text: Dropping it stops most beasts for a round., effects: ["gear: Week of biscuit"]}
      - {name: A hand mirror, cost: 10, text: For corners. Not for you., effects: ["gear: Hand mirror"]}
      - {name: A pot of pitch, cost: 12, text: "Light it and throw it, for d6 now and d6 next round.", effects: ["gear: Pot of pitch"]}
      - {name: Company cordial, cost: 30, text: It restores 1d6 hit points once. Do not smell it., effects: ["gear: Company cordial"]}
      - name: A dog
        cost: 45
        text: It has 4 hit points and Armour 12, bites for d4, and growls a round before trouble.
        effects: ["gear: Dog"]
      - name: A funeral in advance
        cost: 20
        text: If you die, your next character starts with half your XP. It is our most popular line.
        effects: ["gear: Receipt for one funeral"]
