package game;

import game.atlas.AssetFiles;
import game.atlas.Java2dSprites;
import game.atlas.MapDrawer;
import game.atlas.MapObject;
import game.atlas.SpriteText;
import game.atlas.TileMap;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Toolkit;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Set;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Shows the {@link World}. Under {@code mvn atlas:run}, save a sprite, the map, a sound or a constant, and the game follows. */
public final class Main extends JPanel {
    private static final int SCALE = 3;
    private static final int SKY = 0x9bd4f5;

    private final Java2dSprites art = new Java2dSprites("atlas");
    private final MapDrawer<Graphics2D> level = new MapDrawer<>(art, TileMap.fromClassPath(Assets.Levels.MEADOW_TMX));
    private final SpriteText<Graphics2D> text = new SpriteText<>(art, Sprites.FONT).wrap(208);
    private final AssetFiles files = AssetFiles.fromClassPath();
    private final Sound chime = new Sound(files, Assets.COIN_WAV);
    private final Sound music = new Sound(files, Assets.MUSIC_OGG);
    private final World world = new World();
    private final Set<Integer> keys = new HashSet<>();
    private long lastStep = System.nanoTime();

    public static void main(String[] arguments) {
        // Swing would go on after a crash, or end as if all were well.
        Thread.setDefaultUncaughtExceptionHandler((thread, crash) -> {
            crash.printStackTrace();
            System.exit(1);
        });
        SwingUtilities.invokeLater(() -> new Main().open());
    }

    private void open() {
        step();
        setPreferredSize(new Dimension(SCALE * World.WIDTH, SCALE * World.HEIGHT));
        JFrame window = new JFrame("Meadow");
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.setResizable(false);
        window.add(this);
        window.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent key) {
                keys.add(key.getKeyCode());
            }

            @Override
            public void keyReleased(KeyEvent key) {
                keys.remove(key.getKeyCode());
            }
        });
        window.pack();
        window.setVisible(true);
        music.loop();
        new Timer(16, tick -> step()).start();
    }

    private void step() {
        files.update();
        long now = System.nanoTime();
        int direction = (keys.contains(KeyEvent.VK_RIGHT) ? 1 : 0) - (keys.contains(KeyEvent.VK_LEFT) ? 1 : 0);
        if (world.step(level.map(), (now - lastStep) / 1e9f, direction, keys.contains(KeyEvent.VK_SPACE))) {
            chime.play();
        }
        lastStep = now;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D canvas = (Graphics2D) graphics.create();
        canvas.scale(SCALE, SCALE);
        canvas.setColor(new Color(SKY));
        canvas.fillRect(0, 0, World.WIDTH, World.HEIGHT);
        canvas.translate(-world.camera(), 0);
        level.view(world.camera(), 0, World.WIDTH, World.HEIGHT).draw(canvas, world.millis);
        for (MapObject coin : world.coins) {
            art.draw(canvas, Sprites.COIN, world.millis, coin.x(), coin.y());
        }
        art.pose(Sprites.Hero.WALK, world.runMillis)
                .at(world.x, world.y)
                .scale(world.heading, 1)
                .angle(world.angle)
                .flash(0xffffff, world.flash)
                .draw(canvas);
        canvas.translate(world.camera(), 0);
        text.colour(0xfbd636).draw(canvas, "SCORE " + world.score, 6, 5);
        if (!world.message().isEmpty()) {
            art.drawPatch(canvas, Sprites.DIALOG, 48, 158, 224, text.height(world.message()) + 12);
            text.colour(0xffffff).draw(canvas, world.message(), 56, 164);
        }
        canvas.dispose();
        // X11 would otherwise hold the frame back.
        Toolkit.getDefaultToolkit().sync();
    }
}
