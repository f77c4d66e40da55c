import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
assert game.text('art/atlas.properties').contains('flattenPaths=true')
assert game.log().contains('<powerOfTwo>false</powerOfTwo>')
return true
