package game;

import game.atlas.MapObject;
import game.atlas.MapTile;
import game.atlas.TileMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The rules of the game. Lengths are in pixels and times in seconds, and y grows downwards, as in Tiled. */
final class World {
    static final int WIDTH = 320;
    static final int HEIGHT = 192;

    private static final float SPEED = 90;
    private static final float JUMP = 270;
    private static final float GRAVITY = 700;
    private static final int TILE = 16;
    private static final int TALL = 14;

    final List<MapObject> coins = new ArrayList<>();

    /** Of the hero's feet. */
    float x;

    float y;
    int heading = 1;
    float angle;
    float flash;
    int score;
    long millis;
    long runMillis;

    private TileMap map;
    private float fall;
    private boolean landed;

    /** Returns whether the hero has picked up a coin. */
    boolean step(TileMap level, float elapsed, int direction, boolean jump) {
        if (level != map) {
            enter(level);
        }
        float seconds = Math.min(elapsed, 0.04f);
        millis += Math.round(1000 * seconds);
        runMillis = direction == 0 ? 0 : runMillis + Math.round(1500 * seconds);
        heading = direction == 0 ? heading : direction;
        float ahead = x + direction * SPEED * seconds;
        if (ahead > 4 && ahead < map.width() - 4 && !isWall(ahead + 4 * direction, y - 1)) {
            x = ahead;
        }
        fall = jump && landed ? -JUMP : fall + GRAVITY * seconds;
        fall = fall < 0 && isWall(x, y - TALL + fall * seconds) ? 0 : fall;
        float floor = (float) Math.ceil(y / TILE) * TILE;
        landed = y + fall * seconds >= floor
                && (tileAt(x - 3, floor).isPresent() || tileAt(x + 3, floor).isPresent());
        y = landed ? floor : y + fall * seconds;
        fall = landed ? 0 : fall;
        if (y > map.height() + HEIGHT) {
            goToStart();
        }
        angle = landed ? 0 : heading * fall / 15;
        boolean found = coins.removeIf(coin -> Math.hypot(coin.x() - x, coin.y() - y + TILE / 2f) < 12);
        score += found ? 10 : 0;
        flash = found ? 1 : Math.max(0, flash - 4 * seconds);
        return found;
    }

    /** Also after each save of the map. The hero then stays where he is. */
    private void enter(TileMap level) {
        boolean isFirst = map == null;
        map = level;
        if (isFirst) {
            goToStart();
        }
        coins.clear();
        level.objects().stream().filter(object -> object.type().equals("coin")).forEach(coins::add);
    }

    private void goToStart() {
        x = map.object("start").x();
        y = map.object("start").y();
        fall = 0;
    }

    private Optional<MapTile> tileAt(float pointX, float pointY) {
        return map.layer("ground").tileAt((int) pointX / TILE, (int) Math.floor(pointY / TILE));
    }

    /** A plank holds the hero only from above. */
    private boolean isWall(float pointX, float pointY) {
        return tileAt(pointX, pointY).filter(tile -> !tile.flag("plank")).isPresent();
    }

    /** The left edge of the view. */
    int camera() {
        return Math.round(Math.max(0, Math.min(map.width() - WIDTH, x - WIDTH / 2f)));
    }

    /** The text of the object at which the hero stands, in capitals, since the font has no others. */
    String message() {
        for (MapObject sign : map.objects()) {
            if (x >= sign.left()
                    && x <= sign.left() + sign.width()
                    && !sign.text("text", "").isEmpty()) {
                return sign.text("text", "").toUpperCase(Locale.ROOT);
            }
        }
        return "";
    }
}
