# What a map's key calls each type of terrain that has no name of its own.
terrain:
  clear: Clear
  fields: Fields
  desert: Desert
  rough: Rough
  marsh: Marsh
  hills: Hills
  mountains: Mountains
  woods: Woods
  village: Village
  town: Town
  water: Water
