import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
assert game.log().contains('3 sprites, 3 pages') && game.log().contains('1 sprite, 1 page')
assert game.jar('target/removes-pages-when-shrinking-1.jar').keySet() as List == ['atlas-7.png', 'atlas.manifest', 'atlas.pixi.json', 'atlas.png']
return true
