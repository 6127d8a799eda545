// The pieces of a sheet, in the colours of static/css/base.css.

#let ink = rgb("#1d2433")
#let soft = rgb("#5c5a58")
#let rule = rgb("#ddd3bf")
#let edge = rgb("#877f70")
#let desk = rgb("#f3ede0")
#let accent = rgb("#a5371b")
#let hatching = tiling(size: (4pt, 4pt), {
  place(rect(width: 4pt, height: 4pt, fill: desk))
  place(line(start: (0pt, 4pt), end: (4pt, 0pt), stroke: .7pt + edge))
})
#let fills = (school: rgb("#3f5f8f"), career: rgb("#35695c"), focus: rgb("#d9b25f"), event: accent, failed: hatching, left: desk)

#let small(body) = text(size: 8.5pt, fill: soft, body)
#let caps(body, fill: soft) = text(font: "DejaVu Sans Mono", size: 6.5pt, tracking: .6pt, fill: fill, upper(body))

#let prose(words) = for paragraph in words.split(regex("\n\s*\n")) { par(paragraph) }

#let likeness(character) = box(width: 76pt, height: 76pt, radius: 50%, stroke: .6pt + edge, inset: 3pt,
  box(width: 100%, height: 100%, radius: 50%, clip: true, fill: ink,
    if character.portrait.len() > 0 { image(bytes(character.portrait), width: 100%, alt: "Portrait") }
    else { align(center + horizon, text(size: 36pt, fill: white, upper(character.name.first()))) }))

#let stamp((word, by)) = rotate(-6deg, box(stroke: .6pt + accent, radius: 3pt, inset: 1.5pt,
  box(stroke: .6pt + accent, radius: 2pt, inset: (x: 8pt, y: 6pt), align(center, {
    text(weight: "bold", tracking: 1.5pt, fill: accent, upper(word))
    if by != "" { linebreak(); caps(by, fill: accent) }
  }))))

#let identity(character) = grid(columns: (auto, 1fr, auto), column-gutter: 16pt, align: horizon,
  likeness(character),
  {
    set par(leading: .4em, spacing: 8pt)
    heading(level: 1, text(size: if character.name.clusters().len() > 24 { 20pt } else { 30pt }, character.name))
    if character.calling != "" { par(text(size: 13pt, style: "italic", fill: soft, character.calling)) }
    par(small(character.facts.join(" · ")))
  },
  if character.status_mark != none { stamp(character.status_mark) })

#let scores(attributes, vitals) = {
  let all = attributes + vitals
  let across = if all.len() > 7 { calc.ceil(all.len() / 2) } else { all.len() }
  block(breakable: false, above: 16pt, stroke: (top: 1.5pt + edge, bottom: .5pt + rule), grid(
    columns: (1fr,) * across, align: center, inset: (x: 2pt, y: 9pt),
    stroke: (x, y) => (left: if x > 0 { .5pt + rule }, top: if y > 0 { .5pt + rule }),
    fill: (x, y) => if y * across + x >= attributes.len() { desk },
    ..all.map(each => stack(spacing: 7pt, small(each.name), text(size: 26pt, each.value),
      ..if each.note != "" { (text(size: 9.5pt, weight: "bold", each.note),) }))))
}

// With room to pencil in what is left.
#let pools(all) = block(breakable: false, grid(columns: (1fr,) * all.len(), column-gutter: 8pt,
  ..all.map(pool => block(width: 100%, fill: desk, radius: 4pt, inset: 9pt, {
    [*#pool.name* #h(1fr) #text(size: 18pt, str(pool.current)) #small[of #pool.max]]
    block(above: 7pt, width: 100%, height: 20pt, fill: white, radius: 2pt, inset: 6pt, text(size: 9pt, fill: accent, pool.condition))
  }))))

#let years(bars) = block(breakable: false, grid(columns: bars.map(bar => bar.years * 1fr), column-gutter: 1.5pt, row-gutter: 5pt,
  ..bars.map(bar => block(width: 100%, height: 24pt, radius: 2pt, fill: fills.at(bar.kind), inset: 2pt, layout(room => {
    let caption = text(size: 8pt, weight: "bold", fill: if bar.kind in ("focus", "left", "failed") { ink } else { white }, bar.caption)
    set par(leading: .3em)
    // The story tells in full what is too long for its bar.
    let fits = measure(caption, width: room.width).height <= room.height and bar.caption.split().all(word => measure(text(size: 8pt, weight: "bold", word)).width <= room.width)
    if fits { block(width: 100%, height: room.height, align(center + horizon, caption)) }
  }))),
  ..bars.enumerate().map(((index, bar)) => small[#bar.age#if index == bars.len() - 1 [#h(1fr)#(bar.age + bar.years)]])))

#let rolls(entries) = for each in entries {
  block(breakable: false, spacing: 0pt, inset: (y: 4.5pt), stroke: (bottom: .5pt + rule), grid(
    columns: (1fr, auto, 24pt), column-gutter: 5pt, align: (left + bottom, right + bottom, right + bottom),
    each.name, small(each.note), text(size: 11.5pt, weight: "bold", each.value)))
}

#let ledger(entries) = for each in entries {
  block(spacing: 7pt, width: 100%, {
    each.name
    if each.note != "" [ #small(each.note)]
    [ #box(width: 1fr, repeat(text(size: 7pt, fill: edge)[.], gap: 1.5pt)) *#each.value*]
  })
}

#let readings(entries) = for each in entries {
  set text(size: 9.5pt)
  set par(leading: .5em)
  par[*#each.name* #if each.value != "" { caps(each.value) } #h(2pt) #each.note]
}

#let own-words(entries) = grid(columns: (72pt, 1fr), column-gutter: 10pt, row-gutter: 11pt,
  ..entries.map(each => (text(size: 9.5pt, fill: soft, each.name), prose(each.note))).flatten())

#let passage(told) = block(spacing: 13pt, inset: (left: 36pt), {
  let mark = box(width: 6pt, height: 6pt, radius: 1pt, fill: fills.at(told.kind, default: edge))
  block(sticky: true, height: 0pt, below: 0pt, place(dx: -36pt, box(width: 27pt, align(right)[
    #small[#told.age] #h(3pt) #if told.kind == "event" { box(rotate(45deg, mark)) } else { mark }
  ])))
  set par(spacing: 7pt)
  if told.title != "" { block(sticky: told.paragraphs.len() > 0, above: 0pt, below: 7pt, strong(told.title)) }
  for words in told.paragraphs { prose(words) }
  for words in told.small_print { par(small(words)) }
})
