import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
assert game.log().contains('Skipping, since this module has no src/main/sprites')
def red = game.jar('red/target/red-1.jar')
assert red.keySet() as List == ['red/atlas.astc.ktx2', 'red/atlas.bc7.ktx2', 'red/atlas.manifest', 'red/atlas.png']
assert red.values() as List == game.jar('green/target/green-1.jar').values() as List
// The second build encoded everything again on one thread, and the third nothing.
assert game.log().count('Encoding page 1 of 1') == 4
assert game.log().findAll(/hash \w{8}/).toSet().size() == 1
assert game.log().count('the settings changed') == 2
assert game.text('red/target/classes/red/atlas.manifest') =~ /texture\tatlas.bc7.ktx2\tpage=0\tformat=bc7\tlevels=7\tsha256=\w{64}\n/
assert game.atlas('red/target/classes', 'red/atlas').atlas.regions().values().every { it.x() % 4 == 0 && it.y() % 4 == 0 }
return true
