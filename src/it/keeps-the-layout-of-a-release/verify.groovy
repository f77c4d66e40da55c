import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
assert game.log().contains('since release/atlas.manifest: 0 sprites moved, 1 of 1 page changed (atlas.png)')
assert game.text('target/classes/atlas.manifest').contains('sprite\tgem\tpage=0\tx=1\ty=1\t')
return true
