/// What a customer has to say.
package struct Feedback: Equatable, Sendable {
  package enum Rating: String, CaseIterable, Sendable {
    case great = "Great"
    case fine = "Fine"
    case poor = "Poor"
  }

  package var comment: String
  package var rating: Rating

  package init(comment: String = "", rating: Rating = .great) {
    self.comment = comment
    self.rating = rating
  }

  package var hasComment: Bool {
    !comment.withoutSurroundingSpaces.isEmpty
  }
}
