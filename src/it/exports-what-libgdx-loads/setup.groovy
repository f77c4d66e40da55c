import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
(0..<90).each {
    int kind = it % 45
    def content = Art.noise(2 + kind, 70 - kind * 3 % 60, kind)
    game.write("src/main/sprites/s${it}x.png", Art.placed(content, 1 + it % 3, 1 + it % 4, content.width() + 6, content.height() + 6))
}
return true
