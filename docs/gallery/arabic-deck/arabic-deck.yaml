# Lantern Market: a deck in Arabic. It needs two fonts:
#   pip install fontpkg-amiri fontpkg-noto-kufi-arabic
title: سوق القناديل
tagline: بضائع نفيسة، وليلة واحدة للتجارة
players: 2-4
time: ١٥ دقيقة
words: words.yaml
theme:
  palette: {deep: "#16244f", parchment: "#fbf1d9", glow: "#f8dc8c", accent: "#9c1f3c", ink: "#2a1c18"}
fonts:
  heading: {family: Noto Kufi Arabic, weight: 700}
  text: Amiri
  label: Amiri
styles:
  term: {bold: yes, colour: accent, keywords: [السوق, الكومة, قافلتك]}
  gilt: {font: heading, colour: glow}
  small: {y: 79.6mm, width: 16mm, height: 3.6mm, font-size: 6pt, colour: "#8a5a1c"}
faces:
  medallion:
    background: back.svg
    background-bleed: 3mm
    boxes:
      title: {text: "سوق\nالقناديل", style: gilt, font-size: 14pt, line-spacing: 150%, y: 34mm, width: 24mm, height: 18mm}
parts:
  wares:
    kind: card
    name: بطاقات البضائع
    data: wares.csv
    count: 4
    radius: 3mm
    back: {face: medallion}
    boxes:
      sky: {fill: {linear: ["#140f33", "{{ sky }}"]}, y: 3mm, width: 54mm, height: 52mm}
      town: {image: town.svg, y: 4mm, width: 51.2mm, height: 51mm}
      ware: {image: "wares.svg#{{ picture }}", y: 14.4mm, width: 53mm, height: 35mm}
      frame: {image: frame.svg, image-bleed: 3mm, width: 100%, height: 100%, recolour: {"#16244f": "{{ wall }}"}}
      price: {text: "{{ price }}", font: heading, font-size: 17pt, colour: ink, x: 48mm, y: 5.4mm, width: 10mm, height: 10mm}
      name: {text: "{{ name }}", style: gilt, font-size: 12pt, y: 50mm, width: 34mm, height: 7.6mm}
      rule: {text: "{{ rule }}", font-size: 11.5pt, colour: ink, y: 60mm, width: 47mm, height: 13.4mm}
      flavour: {text: "{{ flavour }}", font-size: 9pt, colour: "#6e4a22", y: 75.6mm, width: 46mm, height: 5mm}
      kind: {text: "{{ kind }}", style: small, font: heading, x: 39mm, align: right}
      code: {text: "{{ code }}", style: small, x: 8.5mm, align: left}
  rules:
    kind: card
    name: بطاقات القواعد
    count: 4
    radius: 3mm
    face: medallion
    back: {face: medallion}
    boxes:
      page: {fill: parchment, outline: "#e3ad45", outline-width: 0.5mm, width: 55.5mm, height: 81mm}
      banner: {text: طريقة اللعب, style: gilt, font-size: 12pt, fill: deep, y: 6.5mm, width: 44mm, height: 9mm, polygon: [0 50%, 9% 0, 91% 0, 100% 50%, 91% 100%, 9% 100%]}
      players: {text: من ٢ إلى ٤ لاعبين (نحو ١٥ دقيقة), font-size: 9pt, colour: "#6e4a22", y: 16.5mm, width: 48mm, height: 5.5mm}
      steps:
        y: 23mm
        width: 49mm
        height: 59mm
        font-size: 10pt
        colour: ink
        bullets: yes
        paragraph-spacing: 1mm
        text: |
          ١. اخلط البضائع، ووزّع ٣ بطاقات على كل لاعب، واكشف ٤ لتكون السوق. ما بقي هو الكومة.
          ٢. في دورك خذ بطاقةً من السوق، ثم ضع أمامك في قافلتك بطاقةً من يدك، ونفّذ ما كُتب عليها.
          ٣. أكمل السوق من الكومة، ثم يلعب مَن عن يمينك.
          ٤. إذا نفدت الكومة فاجمع أثمان قافلتك بالدنانير، والفوز لأغلى قافلة.
