"""The editors. None of them sees a classifier or its gradients."""
