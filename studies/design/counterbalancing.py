"""The orders in which participants meet the assistants, and the letters that blind them."""

LETTERS = "ABCDEF"


def williams(k: int) -> list[list[int]]:
    """Orders in which each item is equally often in each position, and after each other item."""
    first = [(i + 1) // 2 if i % 2 else (k - i // 2) % k for i in range(k)]
    orders = [[(item + shift) % k for item in first] for shift in range(k)]
    return orders + [order[::-1] for order in orders] if k % 2 else orders
