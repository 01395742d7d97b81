import java.util.Scanner;

public class OwnWords {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int balance = 0, rides = 0, spent = 0, most = 0;
        boolean running = true;
        System.out.println("*** TRAVEL CARD ***");
        while (running) {
            System.out.print("What would you like to do? ");
            switch (in.next()) {
                case "top":
                    System.out.print("How much? ");
                    int amount = in.nextInt();
                    if (amount <= 0) {
                        System.out.println("That amount is invalid.");
                    } else if (amount + balance > 100) {
                        System.out.println("Your card can hold at most $100.");
                    } else {
                        balance += amount;
                        System.out.println("Your new balance is $" + balance);
                    }
                    break;
                case "ride":
                    System.out.print("Enter both zones: ");
                    int from = in.nextInt();
                    int to = in.nextInt();
                    if (Math.min(from, to) < 1 || Math.max(from, to) > 6) {
                        System.out.println("There is no such zone.");
                        break;
                    }
                    int zones = Math.abs(to - from) + 1;
                    int fare = rides % 4 == 3 ? 0 : 1 + zones * 2;
                    if (fare > balance) {
                        System.out.println("You need $" + (fare - balance) + " more for this ride.");
                        break;
                    }
                    rides++;
                    balance -= fare;
                    spent += fare;
                    most = Math.max(most, zones);
                    if (fare == 0) System.out.println("Free ride!");
                    else System.out.println("The fare is $" + fare + " and your balance is $" + balance);
                    break;
                case "stats":
                    System.out.println("Rides taken: " + rides);
                    System.out.println("Money spent: $" + spent);
                    System.out.println("Most zones in a ride: " + most);
                    break;
                case "end":
                    running = false;
                    break;
                default:
                    System.out.println("Unknown command, try again.");
            }
        }
        System.out.println("Your refund is $" + balance);
    }
}
