"""The thesis's experiment, on a sample of our corpus: python -m training.thesis"""
