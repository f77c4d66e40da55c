import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture
import dev.spriteatlas.testing.GdxAtlas

def game = new Fixture(basedir)
def atlas = new GdxAtlas(game.path('target/classes/atlas.atlas'))
assert atlas.regions.size() == 90
assert atlas.regions.any { it.rotate } && atlas.regions*.page.toSet().size() > 1
assert atlas.regions.collect { [it.page, it.left, it.top] }.toSet().size() == 45
atlas.regions.each { Art.assertSame(atlas.pixels(it), Art.read(game.path("src/main/sprites/${it.name}.png")), it.name) }
return true
