// The look of a personnel file, as in static/css/dossier.css.
#import "parts.typ": *

#let title(body) = text(size: 13pt, body)

#let scores(attributes, figures) = {
  let strip(entries) = {
    let columns = across(entries.len(), 8)
    grid(columns: (1fr,) * columns, align: center, inset: (x: 2pt, y: 7pt),
      stroke: (x, y) => (left: if x > 0 { .5pt + rule }, bottom: .5pt + rule),
      ..entries.map(each => grid.cell(breakable: false, fill: if each not in attributes { desk }, stack(spacing: 6pt,
        small(each.name), text(size: 22pt, each.value),
        ..if each in attributes and each.note != "" { (text(size: 9.5pt, weight: "bold", each.note),) }))))
  }
  let all = attributes + figures
  let strips = (if all.len() > 8 { (attributes, figures) } else { (all,) }).filter(each => each.len() > 0)
  block(above: 12pt, below: 8pt, stroke: (top: 1.5pt + edge), stack(..strips.map(strip)))
}

// Each with room to pencil in what it is now.
#let boxes(pools, tallies) = {
  let card(name, value, under) = grid.cell(breakable: false, fill: desk, inset: 7pt, {
    [*#name* #h(1fr) #value]
    block(above: 6pt, width: 100%, height: 20pt, fill: white, stroke: ruling, radius: 2pt, inset: 3pt, caps[Now])
    block(above: 6pt, under)
  })
  let cards = (
    ..pools.map(pool => card(pool.name, [#text(size: 14pt, str(pool.current))~#small[of~#pool.max]], {
      squares(pool)
      if pool.condition != "" { par(caps(pool.condition, fill: accent)) }
    })),
    ..tallies.map(each => card(each.name, text(size: 14pt, each.value), none)),
  )
  let widths = pools.map(pool => if pool.max > 10 { 1.7fr } else { 1fr }) + (1fr,) * tallies.len()
  block(below: 0pt, grid(columns: if cards.len() > 5 { (1fr,) * across(cards.len(), 5) } else { widths }, gutter: 6pt, ..cards))
}

#let head(character) = {
  identity(character)
  scores(character.attributes, figures-of(character))
  boxes(character.every_pool, character.tallies)
  if character.timeline.len() > 0 { block(above: 12pt, below: 0pt, years(character.timeline)) }
}

#let tops(character) = ([], [])
