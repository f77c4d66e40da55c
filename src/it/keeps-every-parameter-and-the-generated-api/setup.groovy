import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.AsepriteWriter
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
game.write('art/props/tree.png', Art.placed(Art.noise(4, 6, 1), 2, 1, 8, 8))
game.write('art/run1.png', Art.noise(5, 5, 2))
game.write('art/run-2.png', Art.noise(5, 5, 2))
game.write('art/panel.9.png', Art.ninePatch('.#.', '.#.', '###', '###'))
game.write('art/wip/draft.png', Art.noise(5, 5, 3))
game.write('art/hero.aseprite', AsepriteWriter.animation(Art.noise(6, 6, 4), Art.noise(6, 6, 5)).layer('guide').tag('wave', 0, 1, 2, 3).slice('hand', 2, 0, 1, 1, 2, 2, 1, 0).toBytes())
['src/main/assets/levels/1.txt', 'music/theme.ogg', 'music/notes.txt', 'music/drafts/old.ogg'].each { game.write(it, it.getBytes('UTF-8')) }
return true
