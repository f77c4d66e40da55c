import dev.spriteatlas.runtime.AssetBundle
import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
def jar = game.jar('target/bakes-assets-into-a-bundle-1.jar').keySet()
assert jar.containsAll(['atlas.png', 'cave.tmx', 'cave.tmx.baked', 'tiles.png', 'game/Assets.class', 'game/atlas/MapDrawer.class'])
// The skin was checked against the atlas in both builds, although the POM names assets first.
assert game.log().count('skin.json:1: no atlas has the sprite "buton"') == 2
AssetBundle.open(game.path('target/bakes-assets-into-a-bundle-1.bundle')).withCloseable { bundle ->
    assert bundle.names().containsAll(['atlas.manifest', 'cave.tmx.baked'])
    assert Art.read(bundle.bytes('tiles.png')).width() == 3 * (4 + 2 * 3)
}
return true
