// The set-up form shows a seat count for just the tables chosen, and adds them up.

const form = document.querySelector("form.setup");

function refresh() {
  let seats = 0;
  for (const field of form.querySelectorAll("[data-table]")) {
    field.hidden = Number(field.dataset.table) > form.elements.tables.value;
    if (!field.hidden) seats += Number(field.querySelector("select").value);
  }
  document.getElementById("all-seats").textContent = seats;
}

form.addEventListener("input", refresh);
refresh();
