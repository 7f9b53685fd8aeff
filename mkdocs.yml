site_name: Rulebinder
site_description: Tabletop rules to look up in the middle of a game, with calculators that work without a signal.
site_url: !ENV [SITE_URL, ""]

theme:
  name: material
  font: false

plugins:
  - rulebinder

validation:
  anchors: warn
