import java.util.Scanner;

public class Main {
    static final int ROOMS = 5;
    static String[] guests = new String[ROOMS + 1];
    static int[] nights = new int[ROOMS + 1];
    static int income = 0;
    static Scanner in = new Scanner(System.in);

    static void checkIn() {
        System.out.println("Guest and nights?");
        String name = in.next();
        int stay = in.nextInt();
        for (int room = 1; room <= ROOMS; room++) {
            if (guests[room] == null) {
                guests[room] = name;
                nights[room] = stay;
                System.out.println(name + " has room " + room);
                return;
            }
        }
        System.out.println("We are full");
    }

    static void checkOut() {
        System.out.println("Room?");
        int room = in.nextInt();
        if (room < 1 || room > ROOMS || guests[room] == null) {
            System.out.println("Nobody is there");
            return;
        }
        int bill = nights[room] * 45;
        if (nights[room] >= 7) {
            bill -= 50;
        }
        income += bill;
        System.out.println(guests[room] + " pays " + bill);
        guests[room] = null;
    }

    static void board() {
        int free = 0;
        for (int room = 1; room <= ROOMS; room++) {
            if (guests[room] == null) {
                free++;
            }
            System.out.println("[" + room + "] " + (guests[room] == null ? "-" : guests[room]));
        }
        System.out.println("Free rooms: " + free);
    }

    public static void main(String[] args) {
        int choice;
        do {
            System.out.println("1 Check in, 2 Check out, 3 Rooms, 0 Close");
            choice = in.nextInt();
            if (choice == 1) checkIn();
            if (choice == 2) checkOut();
            if (choice == 3) board();
        } while (choice != 0);
        System.out.println("Income today: " + income);
    }
}
