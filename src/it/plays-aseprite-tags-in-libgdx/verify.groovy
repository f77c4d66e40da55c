import com.badlogic.gdx.graphics.g2d.Animation
import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture
import dev.spriteatlas.testing.GdxAtlas

def game = new Fixture(basedir)
def atlas = new GdxAtlas(game.path('target/classes/atlas.atlas'))
def regions = atlas.find('hero/walk')
assert regions.collect { it.findValue('duration')[0] } == [100, 150, 200, 150]

// libGDX's Animation has one frame time, so each frame is repeated for as long as it lasts.
def walk = new Animation(0.05f, regions.collectMany { [it] * it.findValue('duration')[0].intdiv(50) }.toArray())
[0.01: 1, 0.11: 2, 0.24: 2, 0.26: 3, 0.46: 2, 0.61: 1].each { seconds, frame ->
    Art.assertSame(atlas.pixels(walk.getKeyFrame(seconds as float, true)), Art.placed(Art.noise(4, 5, frame), frame, 1, 9, 8), "the frame at $seconds s")
}
return true
