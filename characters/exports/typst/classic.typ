// The look of an old-school record sheet, as in static/css/classic.css: black boxes, to be filled in with a pencil.
#import "parts.typ": *

#let frame = 1.4pt + black
// For a game that works out no figures of its own.
#let by-hand = ("Hit points", "Armour class", "To hit", "Saving throw", "Movement")

#let capitals(body, size: 8pt) = text(size: size * 1.2, weight: "bold", tracking: .3pt, smallcaps(body))
#let title(body) = block(width: 100%, fill: black, inset: (x: 6pt, y: 4.5pt), text(fill: white, capitals(body, size: 9pt)))

#let field(caption, body) = stack(spacing: 4pt,
  block(width: 100%, inset: (bottom: 5pt), stroke: (bottom: .7pt + black), if body in (none, "") { sym.zws } else { body }), capitals(caption, size: 6.5pt))

#let head(character) = block(below: 0pt, grid(columns: (1fr, 104pt), column-gutter: 16pt, align: bottom,
  stack(spacing: 11pt,
    block(width: 100%, inset: (y: 6pt), stroke: (top: 3pt + black, bottom: .7pt + black), {
      capitals(size: 13pt)[Character record]
      h(1fr)
      if character.status_mark != none { capitals(character.status_mark.join(" ")) }
    }),
    field[Name][#heading(level: 1, text(size: if character.name.clusters().len() > 24 { 15pt } else { 22pt }, character.name))],
    grid(columns: (1fr, 1fr), column-gutter: 12pt, align: bottom,
      field([Class], character.calling), field([Particulars], character.facts.join(" · ")))),
  box(width: 104pt, height: 104pt, stroke: frame,
    if character.portrait.len() > 0 { image(bytes(character.portrait), width: 100%, alt: "Portrait") }
    else { pad(4pt, align(center + bottom, capitals(size: 6.5pt)[Sketch or sigil])) })))

#let boxed(body, width: 100%) = box(width: width, height: 30pt, stroke: frame, align(center + horizon, text(size: 18pt, body)))

#let scores(attributes) = for each in attributes {
  block(breakable: false, spacing: 6pt, grid(columns: (38pt, 1fr, auto), column-gutter: 9pt, align: horizon,
    boxed(each.value), capitals(each.name, size: 10pt),
    if each.note != "" { box(width: 52pt, align(center, field([Modifier], strong(each.note)))) }))
}

#let pool-boxes(pool) = block(breakable: false, width: 100%, spacing: 7pt, stroke: frame, inset: 6pt,
  grid(columns: (1fr, 34pt, 44pt), column-gutter: 8pt, align: (left, center + bottom, center + bottom),
    stack(spacing: 6pt, capitals(pool.name, size: 10pt), squares(pool), ..if pool.condition != "" { (emph(pool.condition),) }),
    field([Full], text(size: 16pt, str(pool.max))),
    field([Now], if pool.current < pool.max { text(fill: soft, str(pool.current)) })))

#let figure-boxes(entries) = grid(columns: (1fr,) * across(entries.len(), 4), gutter: 7pt,
  ..entries.map(each => grid.cell(breakable: false, align: center, stack(spacing: 4pt,
    boxed(text(size: if each.value.len() > 5 { 10pt } else { 18pt }, each.value)), capitals(each.name, size: 6.5pt)))))

#let tops(character) = {
  let figures = figures-of(character) + character.tallies
  let has-its-own = character.every_pool.len() > 0 or character.vitals.any(each => each.name != "Level")
  let blank = (..if not has-its-own { by-hand }, "XP").filter(name => figures.all(each => each.name != name))
  (
    scores(character.attributes) + if character.timeline.len() > 0 { block(above: 12pt, years(character.timeline)) },
    character.every_pool.map(pool-boxes).join() + figure-boxes(figures + blank.map(name => (name: name, value: ""))),
  )
}
