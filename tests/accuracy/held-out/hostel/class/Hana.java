import java.util.*;

public class Hana {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        String[] names = {"-", "-", "-", "-", "-"};
        int[] days = new int[5];
        int money = 0;
        while (true) {
            System.out.println("1 Check in, 2 Check out, 3 Rooms, 0 Close");
            int c = s.nextInt();
            if (c == 1) {
                System.out.println("Guest and nights?");
                int i = 0;
                while (!names[i].equals("-")) i++;
                names[i] = s.next();
                days[i] = s.nextInt();
                System.out.println(names[i] + " has room " + i);
            } else if (c == 2) {
                System.out.println("Room?");
                int i = s.nextInt() - 1;
                System.out.println(names[i] + " pays " + days[i] * 45);
                money += days[i] * 45;
                names[i] = "-";
                days[i] = 0;
            } else if (c == 3) {
                int free = 0;
                for (int i = 0; i < 5; i++) {
                    System.out.println("[" + i + "] " + names[i]);
                    if (days[i] == 0) free++;
                }
                System.out.println("Free rooms: " + free);
            } else {
                System.out.println("Income today: " + money);
                return;
            }
        }
    }
}
