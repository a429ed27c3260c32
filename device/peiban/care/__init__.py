"""What peiban does for her between turns: alerts, reminders, check-ins and reports."""
