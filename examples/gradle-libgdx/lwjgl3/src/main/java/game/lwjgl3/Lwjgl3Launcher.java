package game.lwjgl3;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import game.Main;

/** Starts the game on the desktop. */
public final class Lwjgl3Launcher {
    private Lwjgl3Launcher() {}

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setWindowedMode(3 * Main.WIDTH, 3 * Main.HEIGHT);
        window.setForegroundFPS(60);
        window.disableAudio(true);
        new Lwjgl3Application(new Main(), window);
    }
}
