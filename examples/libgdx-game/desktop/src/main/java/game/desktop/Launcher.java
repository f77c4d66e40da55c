package game.desktop;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import game.Meadow;

/** Opens the game in a desktop window. */
public final class Launcher {
    private static final int SCALE = 3;

    private Launcher() {}

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("libGDX game");
        window.setWindowedMode(SCALE * Meadow.WIDTH, SCALE * Meadow.HEIGHT);
        window.setForegroundFPS(60);
        window.disableAudio(true);
        new Lwjgl3Application(new Meadow(), window);
    }
}
