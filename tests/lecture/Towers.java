public class Towers {
    private static int moveCount = 0;

    public static void moveDisks(int n, char fromTower, char toTower, char auxTower) {
        if (n == 1) {
            moveCount++;
            System.out.println("Move disk " + n + " from " + fromTower + " to " + toTower);
        } else {
            moveDisks(n - 1, fromTower, auxTower, toTower);
            moveCount++;
            System.out.println("Move disk " + n + " from " + fromTower + " to " + toTower);
            moveDisks(n - 1, auxTower, toTower, fromTower);
        }
    }
}
