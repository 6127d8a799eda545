// The first page of the party's PDF.
#import "parts.typ": caps, edge, likeness, prose, rule, small, soft

#let member(character, joining) = grid(columns: (auto, 1fr), column-gutter: 10pt,
  scale(58%, reflow: true, likeness(character)),
  {
    set par(leading: .45em, spacing: 6pt)
    par(text(size: 14pt, character.name))
    if character.calling != "" { par(text(style: "italic", fill: soft, character.calling)) }
    par(small(character.facts.join(" · ")))
    block(above: 8pt, text(size: 9.5pt, prose(joining)))
  })

#let cover(ship, crew) = page({
  show heading.where(level: 2): set text(size: 14pt)
  show heading.where(level: 2): set block(above: 18pt, below: 12pt)
  align(center, {
    caps(if ship.name == "" { "The crew" } else { ship.campaign })
    heading(level: 1, text(size: 34pt, if ship.name == "" { ship.campaign } else { ship.name }))
  })
  v(10pt)
  if ship.picture.len() > 0 {
    block(radius: 4pt, clip: true, image(bytes(ship.picture), width: 100%, alt: "Picture of " + ship.name))
  }
  block(above: 14pt, text(size: 11.5pt, prose(ship.text)))
  line(length: 100%, stroke: 1.5pt + edge)
  heading(level: 2)[The crew]
  grid(columns: (1fr, 1fr), column-gutter: 22pt, row-gutter: 14pt, ..crew.zip(ship.joinings).map(each => member(..each)))
  if ship.bonds.len() > 0 { heading(level: 2)[Who knows whom] }
  for (pair, event, words) in ship.bonds {
    block(width: 100%, spacing: 0pt, inset: (y: 5pt), stroke: (top: .5pt + rule))[*#pair* #h(3pt) #small(event) #h(3pt) #words]
  }
})
