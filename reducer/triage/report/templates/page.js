const filter = document.getElementById("filter");
const buckets = [...document.querySelectorAll(".bucket")];
const texts = buckets.map((bucket) => bucket.textContent.toLowerCase());

document.querySelector("nav").addEventListener("input", () => {
  const words = filter.value.toLowerCase().split(/\s+/);
  const statuses = [...document.querySelectorAll("nav :checked")].map((box) => box.value);
  buckets.forEach((bucket, index) => {
    const matches = words.every((word) => texts[index].includes(word));
    bucket.hidden = !(matches && statuses.includes(bucket.dataset.status));
  });
  document.getElementById("nothing").hidden = buckets.some((bucket) => !bucket.hidden);
});

for (const button of document.querySelectorAll(".copy")) {
  button.addEventListener("click", async () => {
    const text = button.closest(".block").querySelector("pre");
    try {
      await navigator.clipboard.writeText(text.textContent);
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection().selectAllChildren(text);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
}
